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
    if (later) return;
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
      {#if later && screen.radioLog}{#key screen.clears}<later.RadioLog {view} />{/key}{/if}
      {#if later && !screen.dialog}<later.Corner {view} />{/if}
    </div>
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
</style>
