<script lang="ts">
  import { say } from '../../locales/say';
  import { MOVES } from '../../shared/rules';
  import type { Foresight } from '../../shared/stage';
  import { foresightOf } from './words';

  const { foresight, hasTally }: { foresight: Foresight; hasTally: boolean } = $props();
  const { forecast } = $derived(foresight);
</script>

<section aria-labelledby="forecast-title">
  <h2 id="forecast-title">{say('forecast-title')}</h2>
  <div class="bars">
    {#each MOVES as move (move)}
      {const percent = $derived(Math.round(forecast.chances[move] * 100))}
      <div
        class={['bar', { bet: forecast.bet === move }]}
        role="meter"
        aria-label={say(`label-${move}`)}
        aria-valuenow={percent}
      >
        <i style:width="{percent}%"></i>
        <span>{say(`label-${move}`)}</span>
        <span>{percent}%</span>
      </div>
    {/each}
  </div>
  <p>
    {#if forecast.bet}<b>{say({ code: 'learner-bet', move: forecast.bet })}</b>{/if}
    {say(forecast.reason)}
  </p>
  {#if hasTally}<p class="tally">{say(foresightOf(foresight))}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.4em;
    font-size: max(10px, 15 * var(--s));
    line-height: 1.25;
  }

  h2 {
    font-size: 1em;
    font-weight: 600;
  }

  .bars {
    display: grid;
    gap: 0.25em;
  }

  .bar {
    position: relative;
    display: flex;
    justify-content: space-between;
    padding-bottom: 0.5em;
    font-variant-numeric: tabular-nums;
  }

  /* A border, since forced colours take backgrounds away. */
  i {
    position: absolute;
    bottom: 0;
    border-top: 0.45em solid var(--edge);
    border-radius: 0.3em;
  }

  .bet i {
    border-color: var(--accent);
  }

  .tally {
    color: var(--soft);
  }
</style>
