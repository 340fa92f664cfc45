<!-- @component Puts invitations where they cover no switch, verdict or button of the game. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import type { View } from '../../shared/view';
  import { screen } from '../screen.svelte';
  import Dock from './Dock.svelte';

  const { view }: { view: View } = $props();
  const isNarrow = new MediaQuery('(width < 1000px) or (aspect-ratio < 1.2)');
  const hasFreeCorner = $derived(screen.lobby || !(view.right || isNarrow.current));
  const place = $derived(screen.radioLog ? 'overLog' : !hasFreeCorner && 'besideStage');
</script>

<div class={['corner', place]}><Dock {view} /></div>

<style>
  .corner {
    position: fixed;
    bottom: 0.7rem;
    left: 0.8rem;
    z-index: 4;
    width: min(19.5rem, 32vw);
  }

  .overLog {
    right: 0.6rem;
    left: auto;
  }

  /* The stage moves aside for as long as there is something to show. */
  .besideStage:has(:global(.card)) {
    position: static;
    flex: none;
    order: -1;
    width: min(19.5rem, 38vw);
    margin-inline-start: 0.8rem;
    overflow-y: auto;
  }
</style>
