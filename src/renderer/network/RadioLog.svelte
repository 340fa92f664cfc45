<!-- @component The radio's traffic, beside the game, so that it can be watched during play. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { formatNumber } from '../../locales/format';
  import { say } from '../../locales/say';
  import type { LogLine, View } from '../../shared/view';
  import Say from '../parts/Say.svelte';
  import { focusHome, screen } from '../screen.svelte';

  const REFRESH_MS = 1000;
  const SECONDS: Intl.NumberFormatOptions = {
    style: 'unit',
    unit: 'second',
    unitDisplay: 'narrow',
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  };

  const { view }: { view: View } = $props();

  let lines = $state.raw<LogLine[]>();
  let paused = $state(false);

  async function refresh(): Promise<void> {
    lines = (await window.spot.radioLog()).toReversed();
  }

  // A move shows at once. Beacons change no view, so they wait for the timer.
  const progress = $derived([view.play.phase, view.play.gameCount, view.play.seal].join());
  $effect(() => {
    if (paused) return;
    void progress;
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });

  function close(): void {
    screen.radioLog = false;
    focusHome(view);
  }
</script>

<section class="card" aria-labelledby="log-title">
  <div class="row head">
    <h2 id="log-title">{say('radio-log')}</h2>
    <label><input type="checkbox" bind:checked={paused} />{say('log-pause')}</label>
    <button class="quiet" aria-label={say('close')} onclick={close}><X /></button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroll" role="group" tabindex="0" aria-label={say('log-traffic')}>
    <p>{say('log-why')}</p>
    <details class="soft">
      <summary>{say('log-how')}</summary>
      {say('log-about')}
      {say('log-check')}
      <code>printf %s OPENING | sha256sum</code>
    </details>
    <ol aria-label={say('log-traffic')}>
      {#each lines ?? [] as { at, phrase, proof }, index (index)}
        <li>
          <p><span class="soft">{formatNumber(at / 1000, SECONDS)}</span> <Say {...phrase} /></p>
          {#if proof}
            <dl>
              <dt>{say('log-label-commitment')}</dt>
              <dd><code>{proof.commitment}</code></dd>
              {#if proof.opening}
                <dt>{say('log-label-opening')}</dt>
                <dd><code>{proof.opening}</code></dd>
              {/if}
            </dl>
          {/if}
        </li>
      {:else}
        {#if lines}<li>{say('log-empty')}</li>{/if}
      {/each}
    </ol>
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 0 0 min(21rem, 33%);
    flex-direction: column;
    min-width: 0;
    margin: 0 0.6rem 0.6rem 0;
    padding: 0.3rem 0 0.5rem;
    font-size: 0.85rem;
  }

  .head {
    position: relative;
    justify-content: space-between;
    gap: 0 0.3rem;
    min-height: 2.3rem;
    padding-inline: 0.8rem 2.9rem;

    /* It keeps its corner when long words take two lines. */
    button {
      position: absolute;
      top: 0;
      right: 0.3rem;
    }
  }

  h2 {
    font-size: 1.1rem;
  }

  .scroll {
    flex: 1 1 0;
    padding: 0 0.8rem;
    overflow: auto;
    overflow-wrap: anywhere;
    outline-offset: -3px;
  }

  .soft {
    font-size: inherit;
  }

  summary {
    padding-block: 0.3rem;
    cursor: pointer;
  }

  li {
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
  }

  dl {
    margin-top: 0.2rem;
    padding-inline-start: 0.5rem;
    border-inline-start: 3px solid var(--accent);
    font-size: 0.75rem;
  }

  dt {
    color: var(--soft);
  }

  dd {
    word-break: break-all;
    user-select: all;
  }
</style>
