<!-- @component For a screen reader: who is up, and each match's result. -->
<script lang="ts">
  import { say } from '../../locales/say';
  import type { Happening } from '../../shared/happening';
  import type { Phrase } from '../../shared/phrase';
  import { listen } from '../state.svelte';
  import { pairOf, resultOf } from './words';

  /** A round of 64 ends with 32 results. */
  const KEPT = 40;

  let told = $state.raw<{ key: number; phrase: Phrase }[]>([]);
  let lastKey = 0;
  /** After the draw the focus goes to the call, which is then read out anyway. */
  let isCallRead = false;

  function phraseOf(happening: Happening): Phrase | null {
    if (happening.type === 'guest-joined') return { code: 'entrant-joined', name: happening.name };
    // The final record of a match on the stage takes the focus.
    if (happening.type === 'match-ended' && !happening.wasOnStage) return resultOf(happening);
    return happening.type === 'called' && !isCallRead
      ? { code: 'called', ...pairOf(happening) }
      : null;
  }

  listen((happening) => {
    const phrase = phraseOf(happening);
    isCallRead = happening.type === 'drawn';
    if (phrase) told = [...told.slice(-KEPT), { key: ++lastKey, phrase }];
    if (happening.type === 'cleared' || happening.type === 'drawn') told = [];
  });
</script>

<div class="spoken" aria-live="polite" aria-atomic="false">
  {#each told as { key, phrase } (key)}<p>{say(phrase)}</p>{/each}
</div>
