<!-- @component One match, which opens to show its games. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { formatDateTime } from '../../locales/format';
  import { say } from '../../locales/say';
  import type { MatchSummary } from '../../shared/history';
  import type { Game } from '../../shared/rules';
  import Say from '../parts/Say.svelte';
  import Games from '../play/Games.svelte';
  import { lengthOf, listedName, scoreText } from '../play/words';
  import Pager from './Pager.svelte';
  import PairGames from './PairGames.svelte';

  const LIMIT = 35;

  const { match }: { match: MatchSummary } = $props();
  const { opponent, result } = $derived(match);
  const pair = $derived(opponent.kind === 'two-players' ? opponent : null);

  let open = $state(false);
  let offset = $state(0);
  let page = $state.raw<{ games: Game[]; first: number }>();

  $effect(() => {
    if (!open) return;
    const first = offset + 1;
    void window.spot
      .call('historyGames', { matchId: match.id, offset, limit: LIMIT })
      .then((games) => (page = { games, first }));
  });
</script>

<details bind:open>
  <summary>
    <ChevronRight />
    <b class="who">
      {#if pair}
        <Say code="history-pair" name={pair.left} other={pair.right} />
      {:else}
        <bdi>{listedName(opponent)}</bdi>
      {/if}
    </b>
    {#if pair && (result === 'won' || result === 'lost')}
      <span class="result">
        <Say code="history-winner" name={result === 'won' ? pair.left : pair.right} />
      </span>
    {:else if result !== 'free-play'}
      <span class={['result', { win: result === 'won', loss: result === 'lost' }]}>
        {say(`result-${result}`)}
      </span>
    {/if}
    <b class="score">{scoreText(match.score)}</b>
    <span class="soft note">{say(lengthOf(match.bestOf))} · {formatDateTime(match.startedAt)}</span>
    {#if match.parting === 'false-reveal'}
      <span class="soft note">{say('history-false-reveal')}</span>
    {:else if match.parting}
      <span class="soft note">
        <Say {...{ code: `parted-${match.parting}` as const, name: listedName(opponent) }} />
        {#if match.unanswered}{say({ code: 'history-unrevealed', move: match.unanswered })}{/if}
      </span>
    {/if}
  </summary>
  <div class="stack">
    {#if page && pair}
      <PairGames {...page} left={pair.left} right={pair.right} />
    {:else if page}
      <Games {...page} />
    {/if}
    <Pager bind:offset limit={LIMIT} total={match.gameCount} of="games" />
  </div>
</details>

<style>
  details {
    border-bottom: 1px solid var(--line);
  }

  summary {
    display: grid;
    grid-template-columns: auto 1fr fit-content(40%) auto;
    align-items: center;
    column-gap: 0.6rem;
    padding: 0.3rem 0.2rem;
    border-radius: 0.4rem;
    cursor: pointer;

    &:hover {
      background: var(--well);
    }
  }

  [open] > summary > :global(svg) {
    rotate: 90deg;
  }

  .who {
    overflow-wrap: anywhere;
  }

  .note {
    grid-column: 2 / -1;
  }

  .result {
    overflow-wrap: anywhere;
    color: var(--outcome, var(--soft));
    font-weight: bold;
  }

  .score {
    grid-column: 4;
    font-size: 1.1rem;
    font-variant-numeric: tabular-nums;
  }

  .stack {
    --gap: 0.4rem;
    padding: 0.2rem 0 0.6rem 1.9rem;
  }
</style>
