/** Winner stays on. */
import { otherSide, type Side } from '../../shared/rules';
import type { Fixture, Podium, Standing } from '../../shared/tournament';

export interface Queue {
  /** The first two play. */
  line: string[];
  /** The winner keeps their seat, and so their keys. */
  holderSide: Side;
  /** Of the last match that was decided. */
  lastNumber: number;
  standings: Map<string, Standing>;
}

export const emptyQueue = (): Queue => ({
  line: [],
  holderSide: 'left',
  lastNumber: 0,
  standings: new Map(),
});

/** One who comes back still has their wins. */
export function join({ line, standings }: Queue, name: string): void {
  if (!line.includes(name)) line.push(name);
  if (!standings.has(name)) standings.set(name, { name, wins: 0, run: 0, longestRun: 0 });
}

/** One of the two who are playing stays in line until their walkover. */
export function leave(queue: Queue, name: string): void {
  const isPlaying = queue.line.length > 1 && queue.line.slice(0, 2).includes(name);
  if (!isPlaying) queue.line = queue.line.filter((each) => each !== name);
  const standing = queue.standings.get(name);
  if (standing) standing.run = 0;
}

/** Those two play next, the first of them on the left. */
export function putFirst(queue: Queue, pair: string[], removed: string[]): void {
  const others = queue.line.filter((name) => !pair.includes(name) && !removed.includes(name));
  queue.line = [...pair, ...others];
  queue.holderSide = 'left';
  for (const name of pair) join(queue, name);
}

export function nextFixture({ line, holderSide, lastNumber }: Queue): Fixture {
  const [holder = null, challenger = null] = line;
  const [left, right] = holderSide === 'left' ? [holder, challenger] : [challenger, holder];
  return {
    number: lastNumber + 1,
    roundOf: null,
    names: { left, right },
    from: { left: null, right: null },
  };
}

interface Decided {
  number: number;
  names: Record<Side, string>;
  winner: Side;
  isWalkover: boolean;
}

/** The loser goes to the end. A walkover is no win, and neither lengthens nor ends a run. */
export function moveUp(queue: Queue, decided: Decided, removed: string[]): void {
  const { number, names, winner: side, isWalkover } = decided;
  const [winner, loser] = [names[side], names[otherSide(side)]];
  const others = queue.line.filter((name) => name !== winner && name !== loser);
  queue.line = [winner, ...others, loser].filter((name) => !removed.includes(name));
  queue.holderSide = side;
  queue.lastNumber = number;
  const [won, lost] = [winner, loser].map((name) => queue.standings.get(name));
  if (lost) lost.run = 0;
  if (!won || isWalkover) return;
  won.wins++;
  won.longestRun = Math.max(won.longestRun, ++won.run);
}

const byMerit = (one: Standing, other: Standing): number =>
  other.wins - one.wins || other.longestRun - one.longestRun;

/** Of those in line: most wins first, and then the longest run. */
export function standingsOf({ line, standings }: Queue): Standing[] {
  return [...standings.values()]
    .filter(({ name }) => line.includes(name))
    .map((standing) => ({ ...standing }))
    .sort(byMerit);
}

/** A place is given only to one who stands alone in it, and no place below one that is shared. */
export function leadersOf(queue: Queue): Podium {
  const standings = standingsOf(queue);
  const shared = standings.findIndex((each, index) => {
    const below = standings[index + 1];
    return each.wins === 0 || (below !== undefined && byMerit(each, below) === 0);
  });
  const [champion = null, second = null, ...rest] = standings
    .slice(0, shared === -1 ? 3 : Math.min(shared, 3))
    .map(({ name }) => name);
  return { champion, second, third: rest };
}
