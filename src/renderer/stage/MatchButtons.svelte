<!-- @component Change length and Leave, wherever they apply. -->
<script lang="ts">
  import { say } from '../../locales/say';
  import { CHANGE_LENGTH } from '../../shared/features';
  import { isMidMatch } from '../../shared/rules';
  import type { View } from '../../shared/view';
  import { screen } from '../screen.svelte';

  const { view }: { view: View } = $props();
  const { play, radio } = $derived(view);
  const peer = $derived(radio.pairing);
  const isLacking = $derived(peer !== null && !peer.features.includes(CHANGE_LENGTH));
  // A proposal calls off the game in hand, so it cannot follow a move that is locked.
  const isHeld = $derived(isLacking || play.phase === 'waiting' || play.proposal?.state === 'mine');
  const isAtHome = $derived(play.bestOf === null && play.opponent.kind === 'random');

  function changeLength(): void {
    if (peer && isHeld) return;
    screen.dialog = peer ? 'change-length' : view.right ? 'two-players' : 'play-computer';
  }

  function leave(): void {
    if (isMidMatch(play)) screen.dialog = 'leave';
    else window.spot.send({ type: 'leave' });
  }
</script>

{#if play.phase === 'over' || play.bestOf === null}
  <button aria-disabled={peer !== null && isHeld} onclick={changeLength}>
    <span>
      {say('change-length')}{#if isLacking}<small>{say('change-length-lacking')}</small>{/if}
    </span>
  </button>
{/if}
{#if !isAtHome}<button onclick={leave}>{say('leave')}</button>{/if}

<style>
  small {
    display: block;
    font-weight: 400;
    line-height: 1;
  }

  span {
    line-height: 1.1;
  }
</style>
