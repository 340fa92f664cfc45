<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { say } from '../../locales/say';
  import type { View } from '../../shared/view';
  import { noteEndCard } from '../keys/presses.svelte';
  import Say from '../parts/Say.svelte';
  import { opponentName, scoreText } from '../play/words';
  import { recordAgainst, refreshRecords } from '../rivals.svelte';
  import { focus, focusTarget, screen } from '../screen.svelte';
  import Confetti from './Confetti.svelte';
  import GameTiles from './GameTiles.svelte';
  import MatchButtons from './MatchButtons.svelte';
  import Proposal from './Proposal.svelte';
  import Signal from './Signal.svelte';
  import { finalRecordOf, foresightOf, hintOf } from './words';

  const LONG_RECORD = 24;

  const { view }: { view: View } = $props();
  const { play, radio } = $derived(view);
  const { opponent, rematch, proposal } = $derived(play);
  const isWon = $derived(play.score.mine > play.score.theirs || view.right !== null);
  const name = $derived(opponentName(opponent));
  const finalRecord = $derived(say(finalRecordOf(play)));
  const decisive = $derived(play.highlights.filter(({ mine, theirs }) => mine !== theirs));
  const record = $derived(recordAgainst(opponent));
  const hint = $derived(hintOf(view));

  onMount(() => {
    noteEndCard();
    void refreshRecords();
  });

  // A match that ends under a dialog can take the focus only once that has closed.
  let isUnderDialog = screen.dialog !== null;
  $effect(() => {
    if (!isUnderDialog || screen.dialog) return;
    isUnderDialog = false;
    focus('final-record');
  });
</script>

<div class={['end', { isWon }]}>
  <!-- Orca splits a sentence at each <bdi>, and skips a heading with none when it leaves the faceplate. -->
  <h2
    class={{ isLong: finalRecord.length > LONG_RECORD }}
    data-testid="final-record"
    tabindex="-1"
    {@attach focusTarget('final-record')}
  >
    {#if isWon}<Trophy />{/if}<bdi dir="ltr">{finalRecord}</bdi>
  </h2>
  <div class="row facts">
    <GameTiles games={decisive} {opponent} />
    {#if record}<p>{say({ code: 'record-in-matches', score: scoreText(record.matches) })}</p>{/if}
    {#if opponent.kind === 'learner'}<p>{say(foresightOf(play))}</p>{/if}
  </div>
  {#if radio.pairing && radio.link === 'lost' && !radio.incoming}<Signal
      {view}
      peer={radio.pairing}
    />{/if}
  {#if proposal}<Proposal {play} {proposal} />{/if}
  <div class="row buttons">
    <p class="asked" aria-live="polite" aria-atomic="true">
      {#if rematch.mine}
        <Say code="rematch-waiting" {name} />
      {:else if rematch.theirs}
        <Say code="rematch-wanted" {name} />
      {/if}
    </p>
    {#if hint && !rematch.mine && !rematch.theirs}<p class="asked" aria-hidden="true">
        {say(hint.phrase)}
      </p>{/if}
    <button
      class="primary"
      aria-disabled={rematch.mine || proposal?.state === 'mine'}
      onclick={() => window.spot.send({ type: 'rematch' })}
    >
      {say('rematch')}
    </button>
    <MatchButtons {view} />
  </div>
</div>
{#if isWon}<Confetti />{/if}

<style>
  .end {
    z-index: 2;
    display: grid;
    grid-area: duel;
    grid-template-columns: minmax(0, 1fr);
    align-self: start;
    align-content: space-evenly;
    gap: calc(6 * var(--s));
    min-height: 100%;
    padding: calc(6 * var(--s)) calc(16 * var(--s));
    border: max(2px, 3 * var(--s)) solid var(--edge);
    border-radius: calc(22 * var(--s));
    background: var(--card);
    box-shadow: 0 calc(5 * var(--s)) 0 #0003;
    animation: var(--landing) 220ms;
  }

  .isWon {
    border-color: #e2a21f;
    background: var(--warning);
  }

  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    font-size: calc(48 * var(--s));
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.15;

    &.isLong {
      font-size: calc(30 * var(--s));
    }

    &:focus-visible {
      text-decoration: none;
    }

    :global(svg) {
      width: 0.9em;
      color: var(--caution);
    }

    bdi {
      text-align: center;
    }
  }

  .row {
    justify-content: center;
    gap: calc(4 * var(--s)) calc(12 * var(--s));
  }

  .facts {
    --tile-icon: calc(24 * var(--s));
    font-size: max(10px, 16 * var(--s));
  }

  .asked {
    max-width: 100%;
    font-weight: 600;

    /* Still there when empty: a live region is heard only if it was there before the news. */
    &:empty {
      position: absolute;
    }
  }

  .primary {
    padding-inline: 1.8em;
  }
</style>
