<!-- @component A knockout as a circuit: each match is a chip, and a winner's trace lights up. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { say } from '../../locales/say';
  import { SIDES, winsNeeded } from '../../shared/rules';
  import type { TournamentView } from '../../shared/tournament';
  import { listen } from '../state.svelte';
  import { layOut, type BracketLayout, type Point } from './bracket-layout';
  import { fit } from './fit';
  import MatchChip from './MatchChip.svelte';

  const TRAVEL_MS = 900;
  /** Of the room's height. */
  const TALLEST = 0.3;

  const { tournament }: { tournament: TournamentView } = $props();
  const { id, matches, bestOf, called, entrants, away } = $derived(tournament);

  let width = $state(0);
  let height = $state(0);

  function nameWidthIn(layout: BracketLayout): number {
    const em = Math.min(0.34 * layout.height, 0.14 * layout.width);
    return layout.width - em * (1.1 + 0.62 * String(winsNeeded(bestOf)).length);
  }

  /** Of one wing and two, the one in which the names are larger. Only a new draw changes that. */
  const layout = $derived.by(() => {
    const room = { width, height, tallest: TALLEST * height };
    void id;
    return untrack(() => {
      const names = matches.flatMap((each) =>
        SIDES.flatMap((side) => (each.from[side] ? [] : (each.names[side] ?? []))),
      );
      const sizeIn = (each: BracketLayout): number =>
        names.reduce(
          (sum, name) => sum + Math.log(fit(name, nameWidthIn(each), each.height / 2).size),
          0,
        );
      const [one, two] = [layOut(matches, room, 1), layOut(matches, room, 2)];
      return sizeIn(two) > sizeIn(one) ? two : one;
    });
  });

  const latest = $derived(
    new Map(
      matches
        .flatMap(({ names, number }) => SIDES.map((side) => [names[side] ?? '', number] as const))
        .filter(([name]) => entrants.some((each) => each.name === name)),
    ),
  );

  const winnerOf = (number: number): string | null => {
    const match = matches[number - 1];
    return match?.winner ? match.names[match.winner] : null;
  };

  /** The matches whose winners are on their way. One that has just left the stage is among them. */
  let travelling = $state.raw<number[]>([]);
  function send(number: number): void {
    if (!prefersReducedMotion.current && number < matches.length)
      travelling = [...travelling, number];
  }
  untrack(() => tournament.last && send(tournament.last.number));
  listen((happening) => {
    if (happening.type === 'match-ended' && !travelling.includes(happening.number))
      send(happening.number);
  });

  function travel(token: HTMLElement, number: number): void {
    const [from, trace = []] = [layout.centres.get(number), layout.traces.get(number)];
    const to = matches.find((each) => SIDES.some((side) => each.from[side] === number));
    const end = [layout.centres.get(to?.number ?? 0)?.[0] ?? 0, trace.at(-1)?.[1] ?? 0];
    const frames = [from ?? end, ...trace, end].map(([x, y]) => ({
      transform: `translate(${x}px, ${y}px)`,
    }));
    token.animate(frames, { duration: TRAVEL_MS, easing: 'ease-in-out' }).onfinish = () =>
      (travelling = travelling.filter((each) => each !== number));
  }

  const pathOf = (traces: Point[][]): string =>
    traces.map((points) => `M${points.join('L')}`).join('');
  const lit = $derived(
    pathOf([...layout.traces].filter(([number]) => winnerOf(number)).map(([, trace]) => trace)),
  );
</script>

<div class="bracket" bind:clientWidth={width} bind:clientHeight={height}>
  {#if width > 0}
    <svg
      {width}
      {height}
      aria-hidden="true"
      stroke-width={Math.max(1.5, Math.min(layout.height / 14, 6))}
    >
      <path d={pathOf([...layout.traces.values()])} stroke="var(--trace)" />
      <path d={lit} stroke="var(--amber)" />
    </svg>
    <ol aria-label={say('bracket')}>
      {#each matches as match (`${id} ${match.number}`)}
        <MatchChip
          {match}
          centre={layout.centres.get(match.number) ?? [0, 0]}
          width={layout.width}
          height={layout.height}
          nameWidth={nameWidthIn(layout)}
          isCalled={called?.number === match.number}
          {latest}
          {away}
          arriving={travelling}
        />
      {/each}
    </ol>
    {#each travelling as number (number)}
      {const name = untrack(() => winnerOf(number) ?? '')}
      <div
        class="token"
        aria-hidden="true"
        {@attach (token) => untrack(() => travel(token, number))}
      >
        <span data-name={name} style={fit(name, nameWidthIn(layout), layout.height / 2).style}
        ></span>
      </div>
    {/each}
  {/if}
</div>

<style>
  .bracket {
    position: relative;
    height: 100%;
    contain: size;
  }

  svg {
    position: absolute;
    fill: none;
    stroke-linejoin: round;
  }

  .token {
    position: absolute;
    top: 0;
    left: 0;
    pointer-events: none;
  }

  span {
    display: block;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--amber);
    color: var(--on-amber);
    font-weight: 700;
    white-space: nowrap;
    translate: -50% -50%;

    &::before {
      content: attr(data-name);
    }
  }
</style>
