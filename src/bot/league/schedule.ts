import { availableParallelism } from 'node:os';
import { setTimeout as after } from 'node:timers/promises';

/** Both programs of a match think at once, and each should have a core for its second. */
const LANES = Math.max(2, Math.floor(availableParallelism() / 2));

/** A program that has not moved by then is more likely silent than busy. */
const START_MS = 2500;

/** Starts a few at a time, so that none is slow for the crowd, and waits for the silent ones together. */
export async function startEach<T>(
  players: T[],
  start: (player: T) => Promise<void>,
): Promise<void> {
  const starts: Promise<void>[] = [];
  const unstarted = players.values();

  async function startInTurn(): Promise<void> {
    for (const player of unstarted) {
      const started = start(player);
      starts.push(started);
      await Promise.race([started, after(START_MS, null, { ref: false })]);
    }
  }

  await Promise.all(Array.from({ length: 2 * LANES }, startInTurn));
  await Promise.all(starts);
}

/** Every pair once, in rounds in which nobody plays twice: one seat stays, and the others go round. */
export function pairsOf<T>(players: T[]): [T, T][] {
  const seats: (T | undefined)[] =
    players.length % 2 === 0 ? [...players] : [...players, undefined];
  const pairs: [T, T][] = [];
  for (let round = 1; round < seats.length; round++) {
    for (let table = 0; table < seats.length / 2; table++) {
      const [left, right] = [seats[table], seats.at(-1 - table)];
      if (left !== undefined && right !== undefined) pairs.push([left, right]);
    }
    seats.splice(1, 0, seats.pop());
  }
  return pairs;
}

/**
 * Plays every pair, a few at a time. Each player meets the others in the same order in every run,
 * so one that has a seed of its own repeats its moves.
 */
export async function playEveryPair<T>(
  players: T[],
  play: (left: T, right: T) => Promise<void>,
): Promise<void> {
  const latest = new Map<T, Promise<void>>();
  const waiting: (() => void)[] = [];
  let freeLanes = LANES;

  async function inTurn(left: T, right: T): Promise<void> {
    await Promise.all([latest.get(left), latest.get(right)]);
    if (freeLanes-- <= 0) await new Promise<void>((resolve) => waiting.push(resolve));
    await play(left, right);
    freeLanes++;
    waiting.shift()?.();
  }

  for (const [left, right] of pairsOf(players)) {
    const match = inTurn(left, right);
    latest.set(left, match).set(right, match);
  }
  await Promise.all(latest.values());
}
