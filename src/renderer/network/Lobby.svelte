<!-- @component Finding and inviting another player. News goes below the list, so rows stay put. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { say } from '../../locales/say';
  import type { BestOf } from '../../shared/rules';
  import type { LedColor, View } from '../../shared/view';
  import Faceplate from '../faceplate/Faceplate.svelte';
  import LengthPicker from '../play/LengthPicker.svelte';
  import { focusTarget, screen, setLobby } from '../screen.svelte';
  import NameField from '../settings/NameField.svelte';
  import ConnectForm from './ConnectForm.svelte';
  import CopyReport from './CopyReport.svelte';
  import Diagnosis from './Diagnosis.svelte';
  import Ending from './Ending.svelte';
  import NearbyList from './NearbyList.svelte';

  const AT_REST: LedColor[] = ['off', 'off', 'off', 'blue', 'blue', 'off', 'off', 'off'];

  const { view }: { view: View } = $props();
  const { radio, settings } = $derived(view);

  let length = $state<ReturnType<typeof LengthPicker>>();
  const remembered = $derived(settings.offer);
  /** Undefined while the field holds no number of games. */
  let offer: BestOf | undefined = $derived(screen.asked ? screen.asked.bestOf : remembered);

  function change(bestOf: BestOf | undefined): void {
    offer = bestOf;
    if (bestOf === undefined) return;
    if (screen.asked) screen.asked.bestOf = bestOf;
    window.spot.send({ type: 'change-settings', settings: { offer: bestOf } });
  }

  function invite(
    whom: { type: 'invite'; id: string } | { type: 'connect'; address: string },
  ): void {
    const bestOf = length?.read();
    if (bestOf !== undefined) window.spot.send({ ...whom, bestOf });
  }
</script>

<section class={{ isBesideLog: screen.radioLog }} aria-labelledby="lobby-title">
  <div class="row head">
    <h2 id="lobby-title" tabindex="-1" aria-describedby="ending" {@attach focusTarget('lobby')}>
      {say('lobby-title')}
    </h2>
    <button class="quiet push" onclick={() => window.spot.send({ type: 'radio', on: false })}>
      {say('radio-switch-off')}
    </button>
    <button
      class="quiet"
      aria-label={say('lobby-hide')}
      title={say('lobby-hide')}
      onclick={() => setLobby(false, view)}
    >
      <X />
    </button>
  </div>

  <div class="me">
    <div class="spot">
      <Faceplate
        name={view.name}
        address={view.address}
        leds={AT_REST}
        play={null}
        keys={null}
        hidesMove={false}
        radioOn
      />
    </div>
    <!-- The fields are left out under a dialog, which may have others with the same labels. -->
    {#if screen.dialog !== 'settings'}<NameField name={view.name} />{/if}
  </div>

  <div class="people">
    <div class="offer">
      {#if screen.dialog !== 'play-computer' && screen.dialog !== 'two-players'}
        {#key screen.asked}
          <LengthPicker
            initial={offer ?? null}
            games={settings.bestOf}
            isCompact
            onchange={change}
            bind:this={length}
          />
        {/key}
      {/if}
    </div>

    <NearbyList {radio} {offer} oninvite={(id) => invite({ type: 'invite', id })} />

    <div class="news" data-testid="status" role="status" aria-atomic="false">
      {#if radio.ending}<div id="ending" class="callout"><Ending ending={radio.ending} /></div>{/if}
      {#if radio.diagnosis}<p>{say(radio.diagnosis.advice)}</p>{/if}
    </div>
    {#if radio.diagnosis || radio.limits.length > 0}
      <details>
        <summary>{say('lobby-help')}</summary>
        <Diagnosis {radio} />
      </details>
    {/if}
  </div>

  <div class="row strip">
    <dl>
      <dt>{say('spot-address')}</dt>
      <dd>{view.address}</dd>
      <dt>{say('ip-address')}</dt>
      <dd>{radio.ips.join(', ') || say('no-network')}</dd>
    </dl>
    <div class="connect">
      <ConnectForm
        error={radio.addressError}
        onconnect={(address) => invite({ type: 'connect', address })}
      />
    </div>
    <CopyReport />
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template:
      'head head' auto
      'me people' minmax(0, 1fr)
      'me strip' auto / clamp(184px, 27%, 19rem) minmax(0, 1fr);
    gap: 0.5rem 1.4rem;
    min-width: 0;
    max-width: 76rem;
    margin-inline: auto;
    padding: 0 1.1rem 0.7rem;
    overflow: auto;
  }

  .head {
    grid-area: head;
    gap: 0;
  }

  h2 {
    font-size: 1.8rem;
    font-weight: 800;
    letter-spacing: -0.02em;

    &:focus-visible {
      text-decoration: none;
    }
  }

  .quiet {
    font-weight: 500;
  }

  .me {
    grid-area: me;

    :global(label) {
      flex-basis: 100%;
    }
  }

  .spot {
    aspect-ratio: 640 / 430;
    container-type: size;
  }

  .people {
    display: flex;
    flex-direction: column;
    grid-area: people;
    gap: 0.5rem;
    margin: -5px;
    padding: 5px;
    overflow: auto;
  }

  .offer {
    flex: none;
    min-height: 2.3rem;
  }

  .news {
    display: grid;
    gap: 0.45rem;

    /* Still there when empty: a live region is heard only if it was there before the news. */
    &:not(:has(*)) {
      margin-top: -0.5rem;
    }
  }

  summary {
    width: fit-content;
    min-height: 24px;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }

  .strip {
    grid-area: strip;
    gap: 0.3rem 1rem;
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    font-size: 0.85rem;

    :global(:is(label, button)) {
      font-weight: 500;
    }
  }

  dl {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: auto 1fr;
    gap: 0 0.5rem;
    max-width: 19rem;
    font-variant-numeric: tabular-nums;
  }

  dt {
    color: var(--soft);
    white-space: nowrap;
  }

  .connect {
    flex: 1 1 18rem;
  }

  /* Too narrow for two columns, so the picture gives way to the names. */
  @media (width < 900px) {
    section.isBesideLog {
      grid-template: 'head' 'me' 'people' minmax(min-content, 1fr) 'strip' / minmax(0, 1fr);

      .spot {
        display: none;
      }

      .me :global(label) {
        flex-basis: auto;
      }
    }
  }

  /* Too low for a list that scrolls by itself, so all of it scrolls together. */
  @media (height < 520px) {
    section {
      grid-template-rows: auto minmax(min-content, 1fr) auto;
    }

    .people {
      overflow: visible;
    }

    h2 {
      font-size: 1.3rem;
    }
  }
</style>
