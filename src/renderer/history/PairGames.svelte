<!-- @component The games of two players at one computer, where neither is "you". -->
<script lang="ts">
  import { say } from '../../locales/say';
  import { judge, type Game } from '../../shared/rules';
  import MoveIcon from '../parts/MoveIcon.svelte';
  import Say from '../parts/Say.svelte';

  interface Props {
    games: Game[];
    /** The number of the first of them in its match. */
    first: number;
    left: string;
    right: string;
  }
  const { games, first, left, right }: Props = $props();
</script>

<ol aria-label={say('games')}>
  {#each games as { mine, theirs }, index (first + index)}
    {const outcome = $derived(judge(mine, theirs))}
    {const game = $derived(first + index)}
    <li>
      <span class="spoken">
        {say({ code: 'game-told-two', game, name: left, other: right, mine, theirs })}
      </span>
      <MoveIcon move={mine} /><MoveIcon move={theirs} />
      <span>
        {#if outcome === 'tie'}
          {say('game-tie')}
        {:else}
          <Say code="verdict-taken" name={outcome === 'win' ? left : right} />
        {/if}
      </span>
    </li>
  {/each}
</ol>

<style>
  ol {
    --icon: 1.3rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    padding: 0.2rem 0.5rem 0.2rem 0.3rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    font-size: 0.75rem;
    font-weight: bold;
  }
</style>
