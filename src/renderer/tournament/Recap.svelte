<!-- @component One line under the banner: the match that has just ended, or what holds things up. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { onMount } from 'svelte';
  import { say } from '../../locales/say';
  import type { View } from '../../shared/view';
  import { noteEndCard } from '../keys/presses.svelte';
  import Say from '../parts/Say.svelte';
  import { scoreText } from '../play/words';
  import { go } from '../state.svelte';
  import MoveClock from './MoveClock.svelte';
  import { finalRecordOf, holdUpOf, pairOf } from './words';

  const { view }: { view: View } = $props();
  const { tournament } = $derived(view);
  const { last, phase, format, matches, watching } = $derived(tournament);
  const record = $derived(last && finalRecordOf(last));
  const stalled = $derived(
    matches.filter(({ isStalled, isDeadlocked }) => isStalled || isDeadlocked),
  );

  onMount(noteEndCard);
</script>

<div class="recap">
  {#if record}
    <h3
      class="record"
      data-testid="final-record"
      tabindex="-1"
      data-home={phase === 'running' ? '' : null}
    >
      <Trophy /><bdi dir="ltr">{say(record)}</bdi>
    </h3>
  {/if}
  {#if format === 'winner-stays'}
    <!-- A queue has no bracket to list its matches. The banner draws the one that is on. -->
    {#each matches.filter(({ names }) => names.left && names.right) as match (match.number)}
      {const told = $derived(!record && finalRecordOf(match))}
      <p class={{ spoken: !told }} data-testid="match" data-state={match.state}>
        <Say code="history-pair" {...pairOf(match)} />
        <b>
          {match.state === 'walkover'
            ? say('walkover')
            : scoreText({ mine: match.wins.left, theirs: match.wins.right })}
        </b>
      </p>
    {/each}
  {/if}
  <div class="calling" role="alert">
    {#each stalled as match (match.number)}<Say {...holdUpOf(match)} />{say(
        'between-sentences',
      )}{/each}
  </div>
  {#if watching.length > 0}
    <p class="soft watching">
      {say('entrants-watching')}
      {#each watching as name (name)}
        <button
          class="quiet"
          aria-label={say({ code: 'remove-name', name })}
          onclick={() => go({ type: 'ask-remove', entrant: name })}
        >
          <bdi>{name}</bdi>
        </button>
      {/each}
    </p>
  {/if}
  {#if tournament.door && !tournament.isForTwo}<MoveClock {tournament} />{/if}
</div>

<style>
  .recap {
    position: relative;
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    min-width: 0;
    font-size: 1.1rem;
    line-height: 1.1;
  }

  .record {
    display: flex;
    align-items: center;
    gap: 0.3em;
    outline: none;
    font-size: inherit;

    :global(svg) {
      color: var(--caution);
    }
  }

  .calling {
    max-height: 2lh;
    overflow: clip;
    color: var(--caution);
    font-weight: 800;

    &:empty {
      position: absolute;
    }
  }

  .watching {
    min-width: 0;
    overflow: auto hidden;
    white-space: nowrap;

    button {
      min-height: 24px;
      padding: 0 0.3em;
    }
  }
</style>
