<script lang="ts">
  import type { View } from '../shared/view';
  import Header from './Header.svelte';
  import { isShortcut } from './keys/keymap';
  import { drawSwitches } from './keys/presses.svelte';
  import Notices from './Notices.svelte';
  import { follow, obey, screen } from './screen.svelte';
  import { cuesFor } from './sound/cues';
  import { sound } from './sound/synth';
  import Stage from './stage/Stage.svelte';

  let view = $state.raw<View | null>(null);

  // All that the first screen does not show is loaded when it is first needed.
  let later = $state.raw<typeof import('./later')>();
  $effect(() => {
    if (screen.dialog || screen.lobby || screen.radioLog || (view && view.radio.link !== 'off'))
      void import('./later').then((parts) => (later = parts));
  });

  window.spot.onView((next) => {
    const before = view;
    view = next;
    drawSwitches();
    follow(before, next);
    if (before) sound(cuesFor(before, next));
  });
  window.spot.onCommand((command) => view && obey(command, view));

  function onkeydown(event: KeyboardEvent): void {
    const isFree =
      !event.defaultPrevented && !isShortcut(event) && !(event.target instanceof HTMLInputElement);
    if (event.key === '?' && isFree && view?.settings.keysOn) screen.dialog ??= 'keys';
  }
</script>

<svelte:window {onkeydown} />

{#if view}
  <Header {view} />
  <main>
    <Notices {view} />
    <div class="screens">
      {#if !screen.lobby}<Stage {view} />{:else if later}<later.Lobby {view} />{/if}
      {#if later && screen.radioLog}<later.RadioLog {view} />{/if}
    </div>
    {#if later && !screen.dialog}<div class={['corner', { onStage: !screen.lobby }]}>
        <later.Dock {view} />
      </div>{/if}
  </main>
  {#if later}<later.Dialogs {view} />{/if}
{/if}

<style>
  :global(body),
  main,
  .screens {
    display: flex;
    flex-direction: column;
  }

  :global(body) {
    height: 100vh;
    overflow: clip;
  }

  main,
  .screens {
    flex: 1;
    min-height: 0;
  }

  .screens {
    flex-direction: row;
  }

  /* Over the part of each screen that has the least to press. */
  .corner {
    position: fixed;
    bottom: 0.7rem;
    left: 0.8rem;
    z-index: 4;
    width: min(19.5rem, 32vw);
  }

  /* Down there it would cover SW1. */
  @media (width < 1000px) {
    .onStage {
      top: 2.2rem;
      bottom: auto;
      width: min(19.5rem, 46vw);
    }
  }
</style>
