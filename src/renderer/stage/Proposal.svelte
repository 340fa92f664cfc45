<!-- @component A change of length that waits for an answer. -->
<script lang="ts">
  import { say } from '../../locales/say';
  import type { PlayView } from '../../shared/view';
  import Say from '../parts/Say.svelte';
  import { opponentName } from '../play/words';
  import { focus } from '../screen.svelte';

  const { play, proposal }: { play: PlayView; proposal: NonNullable<PlayView['proposal']> } =
    $props();
  const { state, bestOf } = $derived(proposal);
  const code = $derived(
    bestOf ? (`proposal-match-${state}` as const) : (`proposal-free-${state}` as const),
  );

  function answer(accept: boolean): void {
    window.spot.send({ type: 'answer-proposal', accept });
    focus(play.phase === 'over' ? 'final-record' : 'faceplate');
  }
</script>

<div class="proposal row">
  {#key state}<p role="alert">
      <Say {code} name={opponentName(play.opponent)} games={bestOf ?? 0} />
    </p>{/key}
  {#if state === 'theirs'}
    <span class="row">
      <button class="primary" onclick={() => answer(true)}>{say('accept')}</button>
      <button onclick={() => answer(false)}>{say('decline')}</button>
    </span>
  {:else}
    <button onclick={() => answer(false)}>{say(state === 'mine' ? 'cancel' : 'dismiss')}</button>
  {/if}
</div>

<style>
  .proposal {
    justify-content: center;
    text-align: center;
  }

  p {
    max-width: 100%;
    font-size: 1.15em;
    font-weight: 600;
  }
</style>
