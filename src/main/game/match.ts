import {
  BEATEN_BY,
  isDecided,
  judge,
  scoreAfter,
  type BestOf,
  type Game,
  type Move,
  type NumberedGame,
  type Score,
} from '../../shared/rules';
import type { PlayView } from '../../shared/view';
import { RESULT_MS, type Scene } from './leds';

/** Free play has no end, so only the latest games stay in memory. History has the rest. */
const GAMES_KEPT = 30;
/** Enough for every win of a best of 9. */
const HIGHLIGHTS = 9;

type Hint = NonNullable<PlayView['hint']>;

/** One match from one player's side. It does not know who the opponent is. */
export class Match {
  score: Score = { mine: 0, theirs: 0 };
  games: Game[] = [];
  highlights: NumberedGame[] = [];
  gameCount = 0;
  hint: Hint | null = null;

  private move: Move | null = null;
  private confirmed = false;
  private theyConfirmedAt: number | null = null;
  private resultSince = -Infinity;
  private resultUntil = -Infinity;
  private hintCount = 0;

  constructor(readonly bestOf: BestOf) {}

  get decided(): boolean {
    return isDecided(this.score, this.bestOf);
  }

  phase(now: number): PlayView['phase'] {
    if (now < this.resultUntil) return 'result';
    if (this.decided) return 'over';
    return this.confirmed ? 'waiting' : 'choosing';
  }

  /** SW2: rock, paper, scissors and round again. */
  cycle(now: number): void {
    this.choose(this.move ? BEATEN_BY[this.move] : 'rock', now);
  }

  choose(move: Move, now: number): void {
    if (this.takesPress(now)) this.move = move;
  }

  /** SW1. Returns the move that this press locked, if it locked one. */
  confirm(now: number): Move | null {
    if (!this.takesPress(now)) return null;
    if (this.move) this.confirmed = true;
    else this.giveHint('choose-first');
    return this.move;
  }

  /** Back to 0-0. A move that is chosen or locked stays so. */
  forgetGames(): void {
    this.score = { mine: 0, theirs: 0 };
    this.games = [];
    this.highlights = [];
    this.gameCount = 0;
    this.resultUntil = -Infinity;
  }

  skipResult(now: number): void {
    this.resultUntil = Math.min(this.resultUntil, now);
  }

  opponentConfirmed(now: number): void {
    if (!this.decided) this.theyConfirmedAt = now;
  }

  /** Finishes the game, which must be confirmed. The next one begins when the blinks end. */
  opponentRevealed(theirs: Move, now: number): Game {
    if (!this.confirmed || !this.move)
      throw new Error('A move was revealed before ours was locked');
    const game = { mine: this.move, theirs };
    this.score = scoreAfter(this.score, game);
    this.games = [...this.games.slice(1 - GAMES_KEPT), game];
    this.gameCount += 1;
    this.highlights = [...makeRoom(this.highlights), { ...game, number: this.gameCount }];
    this.resultSince = now;
    this.resultUntil = now + RESULT_MS;
    this.move = null;
    this.confirmed = false;
    this.theyConfirmedAt = null;
    this.hint = null;
    return game;
  }

  scene(now: number): Scene {
    const { move, theyConfirmedAt, resultSince, resultUntil } = this;
    const game = this.games.at(-1);
    if (game && now < resultUntil) return { kind: 'result', game, since: resultSince };
    if (theyConfirmedAt === null || this.confirmed) return { kind: 'playing', move };
    return { kind: 'they-confirmed', move, since: Math.max(theyConfirmedAt, resultUntil) };
  }

  private takesPress(now: number): boolean {
    const phase = this.phase(now);
    if (phase === 'choosing') this.hint = null;
    if (phase === 'waiting') this.giveHint('locked');
    if (phase === 'over') this.giveHint('match-over');
    return phase === 'choosing';
  }

  giveHint(kind: Hint['kind']): void {
    this.hintCount += 1;
    this.hint = { kind, count: this.hintCount };
  }
}

/** Drops the oldest tie, or else the oldest game, so that ties never push a win out of sight. */
function makeRoom(games: NumberedGame[]): NumberedGame[] {
  // One more than that, so that a tie which is on the cards has displaced nothing.
  if (games.length <= HIGHLIGHTS) return games;
  const oldestTie = games.findIndex(({ mine, theirs }) => judge(mine, theirs) === 'tie');
  return games.toSpliced(Math.max(oldestTie, 0), 1);
}
