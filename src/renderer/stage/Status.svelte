<!-- @component The words between the cards. A screen reader gets whole sentences in their place. -->
<script lang="ts">
  import { say } from '../../locales/say';
  import { judge } from '../../shared/rules';
  import type { View } from '../../shared/view';
  import Say from '../parts/Say.svelte';
  import { gameOnCards } from './seats';
  import { hintOf, matchPointOf, promptOf, ruleOf, sentencesOf, verdictOf } from './words';

  /** `isCovered`: something else has the middle of the stage, so this only speaks. */
  const { view, isCovered }: { view: View; isCovered: boolean } = $props();
  const { play } = $derived(view);
  const game = $derived(gameOnCards(view));
  const hint = $derived(hintOf(view));
  const matchPoint = $derived(matchPointOf(play));
  const [headline, next] = $derived(promptOf(view));
  const outcome = $derived(game && judge(game.mine, game.theirs));
  // Between two players, neither one's win is a loss.
  const tone = $derived(view.right && outcome !== 'tie' ? '' : outcome);
</script>

<div class={['status', { isCovered }]} data-testid="status" role="status" aria-atomic="false">
  {#if !isCovered}
    <div class="words" aria-hidden="true">
      {#if game}
        {#key play.gameCount}
          <p class="verdict {tone}"><Say {...verdictOf(play, game)} /></p>
          <p class="rule"><Say {...ruleOf(game)} /></p>
        {/key}
      {:else}
        <p class="headline"><Say {...headline} /></p>
      {/if}
      <div class="foot">
        {#if hint}
          {#key hint.key}<p class="hint"><Say {...hint.phrase} /></p>{/key}
        {:else if play.phase !== 'result'}
          <p class="next"><Say {...next} /></p>
        {/if}
      </div>
      {#if matchPoint}
        {#key matchPoint.code}<p class={['match-point', { lands: outcome !== 'tie' }]}>
            <Say {...matchPoint} />
          </p>{/key}
      {/if}
    </div>
  {/if}
  <div class="spoken">
    {#each sentencesOf(view) as [key, phrase] (key)}<p>{say(phrase)}</p>{/each}
  </div>
</div>

<style>
  /* Out of the flow, so that new words lay out nothing but themselves. */
  .status {
    position: absolute;
    inset: 0 calc(12 * var(--s));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    contain: size layout;
  }

  /* It lies over whatever has taken its place. */
  .isCovered {
    pointer-events: none;
  }

  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(4 * var(--s));
    text-align: center;
    text-wrap: balance;
  }

  .verdict {
    color: var(--outcome, var(--accent));
    font-size: calc(42 * var(--s));
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1.04;
  }

  .headline {
    font-size: max(15px, 30 * var(--s));
    font-weight: 700;
    line-height: 1.1;
  }

  .rule {
    font-size: max(12px, 21 * var(--s));
    font-weight: 500;
  }

  .foot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: calc(4 * var(--s));
    min-height: 1.2lh;
    padding-top: calc(2 * var(--s));
  }

  .next {
    color: var(--soft);
  }

  .hint {
    color: var(--caution);
    font-weight: 700;
  }

  /* On the edge of the mat. */
  .match-point {
    position: absolute;
    bottom: -0.7em;
    place-self: end center;
    white-space: nowrap;
    padding: 0.1em 0.8em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--amber);
    color: var(--on-amber);
    font-weight: 700;
  }

  :global(.revealing) {
    .verdict,
    .rule {
      animation: var(--landing) 260ms var(--hit) backwards;
    }

    .lands {
      animation: var(--landing) 260ms var(--news) backwards;
    }
  }

  @media (prefers-reduced-motion: no-preference) {
    .hint {
      animation: shake 240ms;
    }
  }

  @keyframes shake {
    25% {
      translate: 0.3rem;
    }
    75% {
      translate: -0.3rem;
    }
  }
</style>
