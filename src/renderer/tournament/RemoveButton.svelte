<!-- @component Lies over an entrant's name, and shows itself to the pointer and the focus. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { say } from '../../locales/say';
  import { app, focusHome, go } from '../state.svelte';

  const { name }: { name: string } = $props();
  const label = $derived(say({ code: 'remove-name', name }));

  function onclick(): void {
    if (app.view?.tournament.phase !== 'sign-up') return go({ type: 'ask-remove', entrant: name });
    window.spot.send({ type: 'remove-entrant', name });
    focusHome();
  }
</script>

<button class="remove" aria-label={label} title={label} {onclick}><X /></button>

<style>
  .remove {
    position: absolute;
    inset: 0;
    justify-content: end;
    min-width: 0;
    min-height: 0;
    padding: 0 0.15em;
    border: 0;
    border-radius: 0.22em;
    outline-offset: -2px;
    background: none;
    box-shadow: none;
    opacity: 0;

    &:is(:hover, :focus-visible) {
      opacity: 1;
    }

    :global(svg) {
      border-radius: 0.2em;
      background: #c22c27;
      color: #fff;
    }
  }
</style>
