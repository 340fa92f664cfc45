<!-- @component The other SPOT cannot be heard. -->
<script lang="ts">
  import { say } from '../../locales/say';
  import type { Peer, View } from '../../shared/view';
  import Say from '../parts/Say.svelte';
  import { screen } from '../screen.svelte';

  const { view, peer }: { view: View; peer: Peer } = $props();
  const { restarted } = $derived(view.radio);
  const { name } = $derived(peer);
</script>

<div class="signal">
  {#if restarted}
    <p role="alert"><b><Say code="peer-restarted" {name} /></b></p>
    <button
      class="primary"
      onclick={() => window.spot.send({ type: 'invite', id: restarted, bestOf: view.play.bestOf })}
    >
      <span><Say code="invite-name" {name} /></span>
    </button>
  {:else}
    <p role="alert"><b><Say code="signal-lost" {name} /></b> {say('signal-waits')}</p>
    <button onclick={() => (screen.dialog = 'signal')}>{say('what-to-try')}</button>
  {/if}
</div>

<style>
  .signal {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.4em;
    line-height: 1.2;
    text-align: center;
  }

  p,
  button,
  span {
    min-width: 0;
    max-width: 100%;
  }

  b {
    display: block;
    color: var(--caution);
    font-size: 1.2em;
  }
</style>
