import { BEATEN_BY, gameFrom, otherSide, SIDES, winnerOf, winsNeeded } from '../../shared/rules';
import type { BestOf, Move, Side } from '../../shared/rules';
import type { Phase, PlayedGame } from '../../shared/stage';
import { RESULT_MS, VERDICT_MS, type Scene } from './leds';

/** Enough for every win of a best of 9. History has the rest. */
const HIGHLIGHTS = 9;

export type Wins = Record<Side, number>;

/** One side's part in the game in play. A hand can be locked before its move is known here. */
interface Hand {
  move: Move | null;
  lockedAt: number | null;
}

const emptyHands = (): Record<Side, Hand> => ({
  left: { move: null, lockedAt: null },
  right: { move: null, lockedAt: null },
});

/** One match between two seats. It does not know who sits in them. */
export class Match {
  wins: Wins = { left: 0, right: 0 };
  gameCount = 0;
  /** The games to keep in sight, oldest first. The last game is always among them. */
  highlights: PlayedGame[] = [];

  private hands = emptyHands();
  private revealedAt = -Infinity;
  private blinksUntil = -Infinity;

  constructor(readonly bestOf: BestOf) {}

  get winner(): Side | null {
    return winnerBy(this.wins, this.bestOf);
  }

  /** A match, not free play, that nobody has won yet. */
  get isUndecided(): boolean {
    return this.bestOf !== null && !this.winner;
  }

  /** The same as a screen may see it: the deciding game counts only once its verdict lands. */
  seemsUndecided(now: number): boolean {
    return this.isUndecided || (this.bestOf !== null && this.phase(now) === 'turning');
  }

  phase(now: number): Phase {
    if (now < this.blinksUntil) return now < this.revealedAt + VERDICT_MS ? 'turning' : 'verdict';
    return this.winner ? 'over' : 'playing';
  }

  moveOf(side: Side): Move | null {
    return this.hands[side].move;
  }

  isLocked(side: Side): boolean {
    return this.hands[side].lockedAt !== null;
  }

  /** SW2: rock, paper, scissors and round again. */
  cycle(side: Side): void {
    const move = this.moveOf(side);
    this.choose(side, move ? BEATEN_BY[move] : 'rock');
  }

  /** Also opens a hand that was locked unseen. A locked move never changes. */
  choose(side: Side, move: Move): void {
    if (!this.isLocked(side) || !this.moveOf(side)) this.hands[side].move = move;
  }

  lock(side: Side, now: number): void {
    if (!this.winner) this.hands[side].lockedAt ??= now;
  }

  /** Finishes the game if both moves are locked and known. The blinks begin. */
  reveal(now: number): PlayedGame | null {
    const [left, right] = SIDES.map((side) => (this.isLocked(side) ? this.moveOf(side) : null));
    if (!left || !right) return null;
    const game = { left, right, number: ++this.gameCount };
    const winner = winnerOf(game);
    if (winner) this.wins = { ...this.wins, [winner]: this.wins[winner] + 1 };
    this.highlights = [...makeRoom(this.highlights), game];
    this.hands = emptyHands();
    this.revealedAt = now;
    this.blinksUntil = now + RESULT_MS;
    return game;
  }

  skipBlinks(now: number): void {
    this.blinksUntil = Math.min(this.blinksUntil, now);
  }

  /** Back to 0-0. A move that is chosen or locked stays so. */
  forgetGames(): void {
    this.wins = { left: 0, right: 0 };
    this.highlights = [];
    this.gameCount = 0;
    this.blinksUntil = -Infinity;
  }

  /** What the LEDs of that side's SPOT have to say. */
  scene(side: Side, now: number): Scene {
    const last = this.highlights.at(-1);
    if (last && now < this.blinksUntil) {
      return { kind: 'result', game: gameFrom(side, last), since: this.revealedAt };
    }
    const move = this.moveOf(side);
    const { lockedAt } = this.hands[otherSide(side)];
    if (lockedAt === null || this.isLocked(side)) return { kind: 'playing', move };
    return { kind: 'they-confirmed', move, since: Math.max(lockedAt, this.blinksUntil) };
  }
}

export function winnerBy(wins: Wins, bestOf: BestOf): Side | null {
  return SIDES.find((side) => bestOf !== null && wins[side] >= winsNeeded(bestOf)) ?? null;
}

export function matchPointBy(wins: Wins, bestOf: BestOf): Side | 'both' | null {
  if (bestOf === null || winsNeeded(bestOf) === 1 || winnerBy(wins, bestOf)) return null;
  const [one, other] = SIDES.filter((side) => wins[side] === winsNeeded(bestOf) - 1);
  return other ? 'both' : (one ?? null);
}

/** Drops the oldest tie, or else the oldest game, so that ties never push a win out of sight. */
function makeRoom(games: PlayedGame[]): PlayedGame[] {
  // One more than that, so that a tie which is on the cards has displaced nothing.
  if (games.length <= HIGHLIGHTS) return games;
  const oldestTie = games.findIndex((game) => !winnerOf(game));
  return games.toSpliced(Math.max(oldestTie, 0), 1);
}
