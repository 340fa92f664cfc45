import type {
  Habits,
  HistoryOverview,
  MatchSummary,
  OpponentRecord,
  Page,
} from '../../shared/history';
import type { OpponentInfo } from '../../shared/opponent';
import { isDecided, judge, MOVES, scoreAfter, type Game } from '../../shared/rules';
import type { DatedEntry } from './history-line';

type MatchEntry = Exclude<DatedEntry, { type: 'forget' }>;

export interface StoredMatch extends MatchSummary {
  /** From 1, oldest first. */
  number: number;
  games: Game[];
}

/** There are nine games. Keeping one object for each makes a stored game cost a few bytes. */
const GAMES = MOVES.flatMap((mine) => MOVES.map((theirs) => ({ mine, theirs })));
const shared = (game: Game): Game =>
  GAMES[3 * MOVES.indexOf(game.mine) + MOVES.indexOf(game.theirs)] ?? game;

const noMoves = (): Habits['first'] => ({ rock: 0, paper: 0, scissors: 0 });

/** The totals of the history, added up an entry at a time, oldest first. */
export class Ledger {
  entryCount = 0;
  private gameCount = 0;
  /** Oldest first. */
  private readonly list: StoredMatch[] = [];
  private readonly byId = new Map<string, StoredMatch>();
  /** By whole key or kind of computer, the latest last. */
  private readonly records = new Map<string, OpponentRecord>();
  private readonly habits: Habits = {
    first: noMoves(),
    win: noMoves(),
    loss: noMoves(),
    tie: noMoves(),
  };
  /** Since it last forgot. */
  private againstLearner: Game[] = [];

  constructor(entries: DatedEntry[] = []) {
    for (const entry of entries) this.add(entry);
  }

  add(entry: DatedEntry): void {
    this.entryCount++;
    if (entry.type === 'forget') return void (this.againstLearner = []);
    const match = this.find(entry.match.id) ?? this.begin(entry);
    if (entry.type === 'game') return this.count(match, shared(entry.game));
    match.parting = entry.parting;
    match.unanswered = entry.unanswered;
  }

  overview(): Omit<HistoryOverview, 'problem'> {
    const { list, gameCount, habits } = this;
    const records = [...this.records.values()].reverse();
    return { matchCount: list.length, gameCount, habits, records };
  }

  find(matchId: string): StoredMatch | undefined {
    return this.byId.get(matchId);
  }

  /** Newest first. */
  matches({ offset, limit }: Page): MatchSummary[] {
    const end = Math.max(0, this.list.length - offset);
    const page = this.list.slice(Math.max(0, end - limit), end).reverse();
    return page.map(({ number, games, ...summary }) => summary);
  }

  /** Oldest first. */
  games(matchId: string, { offset, limit }: Page): Game[] {
    return this.find(matchId)?.games.slice(offset, offset + limit) ?? [];
  }

  /** The latest games against the learner since it last forgot, oldest first. */
  learnerGames(limit: number): Game[] {
    return this.againstLearner.slice(-limit);
  }

  private begin({ at, match: { id, opponent, bestOf } }: MatchEntry): StoredMatch {
    const match: StoredMatch = {
      id,
      opponent: this.meet(opponent),
      bestOf,
      startedAt: at,
      score: { mine: 0, theirs: 0 },
      gameCount: 0,
      result: bestOf === null ? 'free-play' : 'unfinished',
      parting: null,
      unanswered: null,
      number: this.list.length + 1,
      games: [],
    };
    this.byId.set(id, match);
    this.list.push(match);
    return match;
  }

  /** Makes this the latest opponent. Gives one object for all its matches, to save memory. */
  private meet(opponent: OpponentInfo): OpponentInfo {
    if (opponent.kind === 'two-players') return opponent;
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
    const { opponent, games } = match;
    const last = games.at(-1);
    const after = last ? judge(last.mine, last.theirs) : 'first';
    const outcome = judge(game.mine, game.theirs);
    this.gameCount++;
    match.gameCount = games.push(game);
    if (opponent.kind === 'learner') this.againstLearner.push(game);
    match.score = scoreAfter(match.score, game);
    const decides = match.result === 'unfinished' && isDecided(match.score, match.bestOf);
    if (decides) match.result = outcome === 'win' ? 'won' : 'lost';

    // Two players have no record, since neither of them need be this SPOT's owner.
    const record = this.records.get(keyOf(opponent));
    if (!record) return;
    this.habits[after][game.mine]++;
    record.games = scoreAfter(record.games, game);
    if (outcome === 'tie') record.ties++;
    if (decides) record.matches = scoreAfter(record.matches, game);
  }
}

const keyOf = (opponent: OpponentInfo): string =>
  opponent.kind === 'spot' ? opponent.key : opponent.kind;
