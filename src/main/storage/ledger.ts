import { challengeResult } from '../../shared/challenge';
import { changeOf, type Habits } from '../../shared/habits';
import type { HistoryOverview, MatchSummary, OpponentRecord, Page } from '../../shared/history';
import { isCharacter, type OpponentInfo } from '../../shared/opponent';
import { isDecided, judge, MOVES, scoreAfter, type Game, type Score } from '../../shared/rules';
import type { DatedEntry } from './history-line';
import { LadderProgress } from './ladder-progress';

type MatchEntry = Exclude<DatedEntry, { type: 'forget' }>;

/** Flat, since the garbage collector's pauses grow with the number of objects that it keeps. */
export interface StoredMatch extends Omit<MatchSummary, 'score'>, Score {
  /** From 1, oldest first. */
  number: number;
  /** Where its first game is among all games. */
  first: number;
  last: Game | null;
  /** Your wins in a row. */
  streak: number;
}

const GAMES: Game[] = MOVES.flatMap((mine) => MOVES.map((theirs) => ({ mine, theirs })));
const indexOf = (game: Game): number => 3 * MOVES.indexOf(game.mine) + MOVES.indexOf(game.theirs);
const gameOf = (code: number): Game => GAMES[code % GAMES.length] as Game;

const noMoves = (): Habits['moves']['all'] => ({ rock: 0, paper: 0, scissors: 0 });
const noChanges = (): Habits['changes']['win'] => ({ same: 0, onward: 0, back: 0 });

/** The totals of the history, added up an entry at a time, oldest first. */
export class Ledger {
  entryCount = 0;
  readonly ladder = new LadderProgress((id) =>
    this.games(id, { offset: 0, limit: Infinity }).map(({ mine, theirs }) => judge(mine, theirs)),
  );
  /** Each game as one number: nine times the number of its match, plus its index in `GAMES`. */
  private readonly codes: number[] = [];
  /** Oldest first. */
  private readonly list: StoredMatch[] = [];
  private readonly byId = new Map<string, StoredMatch>();
  /** By whole key or kind of computer, the latest last. */
  private readonly records = new Map<string, OpponentRecord>();
  private readonly habits: Habits = {
    moves: { all: noMoves(), first: noMoves() },
    changes: { win: noChanges(), loss: noChanges(), tie: noChanges() },
  };
  /** Since it last forgot. */
  private againstLearner: number[] = [];

  constructor(entries: DatedEntry[] = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: DatedEntry): void {
    this.entryCount++;
    if (entry.type === 'forget') return void (this.againstLearner = []);
    const match = this.find(entry.match.id) ?? this.begin(entry);
    if (entry.type === 'game') return this.count(match, entry.game);
    match.parting = entry.parting;
    match.unanswered = entry.unanswered;
  }

  overview(): Omit<HistoryOverview, 'problem'> {
    const { list, codes, habits } = this;
    const records = [...this.records.values()].reverse();
    return { matchCount: list.length, gameCount: codes.length, habits, records };
  }

  find(matchId: string): StoredMatch | undefined {
    return this.byId.get(matchId);
  }

  /** Newest first. */
  matches({ offset, limit }: Page): MatchSummary[] {
    const end = Math.max(0, this.list.length - offset);
    const page = this.list.slice(Math.max(0, end - limit), end).reverse();
    return page.map(({ number, first, last, streak, mine, theirs, ...rest }) => ({
      ...rest,
      score: { mine, theirs },
    }));
  }

  /** Oldest first. */
  games(matchId: string, { offset, limit }: Page): Game[] {
    const { number, first = 0, gameCount = 0 } = this.find(matchId) ?? {};
    const games: Game[] = [];
    // Its games lie together, unless two copies of the app have shared the file.
    for (let at = first, seen = 0; seen < Math.min(offset + limit, gameCount); at++) {
      const code = this.codes[at] as number;
      if (Math.floor(code / GAMES.length) === number && seen++ >= offset) games.push(gameOf(code));
    }
    return games;
  }

  /** The latest games against the learner since it last forgot, oldest first. */
  learnerGames(limit: number): Game[] {
    return this.againstLearner.slice(-limit).map(gameOf);
  }

  private begin({ at, match: { id, opponent, bestOf } }: MatchEntry): StoredMatch {
    const match: StoredMatch = {
      id,
      opponent: this.meet(opponent),
      bestOf,
      startedAt: at,
      mine: 0,
      theirs: 0,
      gameCount: 0,
      result: bestOf === null && !isCharacter(opponent) ? 'free-play' : 'unfinished',
      parting: null,
      unanswered: null,
      number: this.list.length + 1,
      first: this.codes.length,
      last: null,
      streak: 0,
    };
    this.byId.set(id, match);
    this.list.push(match);
    this.ladder.begin(match);
    return match;
  }

  /** Makes this the latest opponent. Gives one object for all its matches, to save memory. */
  private meet(opponent: OpponentInfo): OpponentInfo {
    if (opponent.kind === 'two-players' || isCharacter(opponent)) return opponent;
    const key = keyOf(opponent);
    const record = this.records.get(key) ?? {
      opponent,
      names: [],
      matches: { mine: 0, theirs: 0 },
      games: { mine: 0, theirs: 0 },
      ties: 0,
    };
    this.records.delete(key);
    this.records.set(key, record);
    if (opponent.kind === 'spot' && opponent.name !== record.names[0]) {
      record.opponent = opponent;
      record.names = [...new Set([opponent.name, ...record.names])];
    }
    return record.opponent;
  }

  private count(match: StoredMatch, game: Game): void {
    const { opponent, last } = match;
    const outcome = judge(game.mine, game.theirs);
    const code = GAMES.length * match.number + indexOf(game);
    this.codes.push(code);
    if (opponent.kind === 'learner') this.againstLearner.push(code);
    match.gameCount++;
    match.last = gameOf(code);
    match.streak = outcome === 'win' ? match.streak + 1 : 0;
    Object.assign(match, scoreAfter(match, game));
    const result = match.result === 'unfinished' && resultOf(match);
    if (result) match.result = result;
    if (result === 'won') this.ladder.win(match);

    // Two players need not be this SPOT's owner, and in a challenge nobody plays as they would.
    const record = this.records.get(keyOf(opponent));
    if (!record) return;
    const { moves, changes } = this.habits;
    moves.all[game.mine]++;
    if (last) changes[judge(last.mine, last.theirs)][changeOf(last.mine, game.mine)]++;
    else moves.first[game.mine]++;
    record.games = scoreAfter(record.games, game);
    if (outcome === 'tie') record.ties++;
    if (result) record.matches = scoreAfter(record.matches, game);
  }
}

function resultOf(match: StoredMatch): 'won' | 'lost' | null {
  if (isCharacter(match.opponent)) return challengeResult(match.streak, match.gameCount);
  if (!isDecided(match, match.bestOf)) return null;
  return match.mine > match.theirs ? 'won' : 'lost';
}

const keyOf = (opponent: OpponentInfo): string =>
  opponent.kind === 'spot' ? opponent.key : opponent.kind;
