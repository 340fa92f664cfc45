<!-- @component Turns keys into presses wherever the focus is, unless something else needs them. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { View } from '../../shared/view';
  import { focusHome, screen } from '../screen.svelte';
  import { isShortcut } from './keymap';
  import { press, pressEnterForRematch, release } from './presses.svelte';
  import { isEnterOrSpace, onePlayerPress, twoPlayerPress } from './strokes';

  const { view }: { view: View } = $props();

  function isTakenByControl(event: KeyboardEvent): boolean {
    const target = event.target as Element;
    if (target.matches('input:not([type=checkbox])')) return true;
    return isEnterOrSpace(event) && target.matches('button, input, summary');
  }

  function onkeydown(event: KeyboardEvent): void {
    const { settings, play, right } = view;
    if (!settings.keysOn || screen.dialog || isTakenByControl(event)) return;
    if (event.key === 'Enter' && play.phase === 'over' && !isShortcut(event)) {
      if (!event.repeat) pressEnterForRematch();
      return;
    }
    const isOnFaceplate = (event.target as Element).role === 'application';
    const intent = right
      ? twoPlayerPress(event, settings.twoPlayerKeys)
      : onePlayerPress(event, settings.keys, isOnFaceplate);
    if (!intent) return;
    event.preventDefault();
    // A dialog gives the focus back to its button, where the next Enter would open it again.
    if ((event.target as Element).closest('header')) focusHome(view);
    if (!event.repeat) press(intent, event.code || event.key);
  }

  onDestroy(() => release());
</script>

<svelte:window
  {onkeydown}
  onkeyup={({ code, key }) => release(code || key)}
  onblur={() => release()}
/>
