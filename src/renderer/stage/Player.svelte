<!-- @component A player's name and wins, on that player's side. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { say } from '../../locales/say';
  import { winsNeeded, type BestOf, type Side } from '../../shared/rules';
  import type { Seat } from './seats';

  const MAX_LAMPS = 5;

  const {
    side,
    seat,
    bestOf,
    children,
  }: { side: Side; seat: Seat; bestOf: BestOf; children?: Snippet } = $props();
  const { name, wins, card } = $derived(seat);
  const needed = $derived(bestOf === null ? Infinity : winsNeeded(bestOf));
  const hasJustWon = $derived(card.is === 'open' && card.outcome === 'win');
</script>

<div class="player {side}">
  <bdi title={name}>{name}</bdi>
  <div class="wins" role="img" aria-label={say({ code: 'wins', wins })}>
    {#if needed <= MAX_LAMPS}
      {#each { length: needed }, lamp}
        <i>
          {#if lamp < wins}<span class={['lit', { lands: hasJustWon && lamp === wins - 1 }]}
            ></span>{/if}
        </i>
      {/each}
    {:else}
      {#key wins}
        {#if hasJustWon}<b class="before">{wins - 1}</b>{/if}
        <b class={{ lands: hasJustWon }}>{wins}</b>
      {/key}
    {/if}
  </div>
  <div class="notes">{@render children?.()}</div>
</div>

<style>
  .player {
    --light: #ff5145;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: minmax(0, 1fr) auto auto minmax(0, 1fr);
    justify-items: center;
    gap: calc(8 * var(--s));
    text-align: center;
  }

  .right {
    --light: #1fd06a;
  }

  bdi {
    grid-row: 2;
    max-height: 3lh;
    font-size: max(11px, 21 * var(--s));
    font-weight: 600;
    line-height: 1.2;
  }

  .notes {
    grid-row: 4;
  }

  .wins {
    grid-row: 3;
    position: relative;
    display: flex;
    gap: calc(7 * var(--s));
  }

  /* Each win lights a lamp in the colour of that side's LEDs. */
  i,
  .lit {
    display: grid;
    place-content: center;
    width: calc(24 * var(--s));
    height: calc(24 * var(--s));
    border-radius: 50%;
  }

  i {
    border: max(1px, 2 * var(--s)) solid var(--edge);
  }

  .lit {
    background: radial-gradient(circle, #fff 12%, var(--light) 58%);
    box-shadow: 0 0 calc(12 * var(--s)) var(--light);
    forced-color-adjust: none;
  }

  b {
    min-width: 1.7em;
    padding: 0 0.3em;
    border: max(1px, 2 * var(--s)) solid var(--light);
    border-radius: 0.35em;
    background: #10181b;
    color: #fff;
    font-size: calc(30 * var(--s));
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }

  .before {
    position: absolute;
    inset: 0;
  }

  .lands {
    position: relative;
  }

  /* Above the cards there is one line each for the name, the wins and a note. */
  @container stage (aspect-ratio < 1.25) {
    .player {
      grid-template-rows: 0 auto auto 1fr;
      gap: calc(3 * var(--s));
    }

    bdi {
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  :global(.revealing) .lands {
    animation: var(--landing) 300ms calc(var(--point) - 150ms) backwards;
  }
</style>
