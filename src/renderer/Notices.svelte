<script lang="ts">
  import { say } from '../locales/say';
  import type { View } from '../shared/view';
  import Say from './parts/Say.svelte';
  import { focusHome } from './state.svelte';

  const SPACE = ' ';

  const { view }: { view: View } = $props();

  function dismiss(id: number): void {
    window.spot.send({ type: 'dismiss-notice', id });
    focusHome();
  }
</script>

{#each view.notices as { id, sentences, printed } (id)}
  <div class="callout">
    <p id="notice-{id}" class="copyable" role="alert">
      {#each sentences as phrase, index (index)}<Say {...phrase} />{SPACE}{/each}
      {#if printed?.length}<code dir="ltr">{printed.join('\n')}</code>{/if}
    </p>
    <button aria-describedby="notice-{id}" onclick={() => dismiss(id)}>{say('dismiss')}</button>
  </div>
{/each}

<style>
  div {
    max-height: 25vh;
    overflow: auto;
    display: flex;
    align-items: safe center;
    gap: 1rem;
    margin: 0 1.3rem 0.5rem;
    padding-block: 0.35rem;
  }

  code {
    display: block;
    font-size: 0.8rem;
    white-space: pre-wrap;
  }

  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
