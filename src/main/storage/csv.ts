import { stringify } from 'csv-stringify/sync';
import type { OpponentInfo } from '../../shared/opponent';
import { judge, scoreAfter, type Score } from '../../shared/rules';
import type { DatedEntry } from './history-line';
import type { StoredMatch } from './ledger';

const COLUMNS = [
  'Date',
  'Match',
  'Opponent',
  'SPOT address',
  'Best of',
  'Game',
  'Your move',
  'Their move',
  'Outcome',
  'Your wins',
  'Their wins',
  'Match result',
  'Left player',
  'Right player',
];
const COMPUTER_NAMES = { random: 'Computer', learner: 'Learner' };
// Some spreadsheets split at semicolons too, which would start a new cell inside a name.
const OPTIONS = { record_delimiter: 'windows', quoted_match: ';' } as const;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Local time, in the one form that spreadsheets read alike in every country. */
function localTime(at: number): string {
  const date = new Date(at);
  const day = `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  const minute = `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}`;
  return `${day} ${minute}:${twoDigits(date.getSeconds())}`;
}

// A spreadsheet would run `=1+1`, make an error of `#N/A`, drop the apostrophe of `'x`, and make
// numbers or dates of `007`, `2-1` and `May 4`.
const NOT_TEXT =
  /^[=+\-@#']|^\P{L}*\d|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d[\d\W]*$|^(true|false)$/iu;
const asText = (name: string): string =>
  NOT_TEXT.test(name.normalize('NFKC')) ? `'${name}` : name;

/** The cells that hold names, as CSV. No other cell can need quotes. */
interface Names {
  opponent: string;
  players: string;
}

function namesOf(opponent: OpponentInfo): Names {
  const cells = (...texts: string[]): string => stringify([texts], { ...OPTIONS, eof: false });
  if (opponent.kind === 'two-players') {
    const [left, right] = [asText(opponent.left), asText(opponent.right)];
    return { opponent: cells(right, ''), players: cells(left, right) };
  }
  const who =
    opponent.kind === 'spot'
      ? cells(asText(opponent.name), opponent.address)
      : cells(COMPUTER_NAMES[opponent.kind], '');
  return { opponent: who, players: cells('', '') };
}

/** A match whose rows are being written. */
interface Sheet {
  /** The cells before and after those of the game, which are the same in each row. */
  before: string;
  after: string;
  score: Score;
  gameCount: number;
  lastAt: number;
}

/** One row a game. It takes the entries oldest first, a few at a time. */
export class CsvWriter {
  private readonly open = new Map<string, Sheet>();
  /** Quoting each row anew would take half the time of an export. */
  private readonly names = new WeakMap<OpponentInfo, Names>();

  constructor(private readonly matches: Map<string, StoredMatch>) {}

  header(): string {
    // Without the byte-order mark, Excel does not read UTF-8.
    return stringify([COLUMNS], { ...OPTIONS, bom: true });
  }

  rows(entries: DatedEntry[]): string {
    return entries.map((entry) => this.rowOf(entry)).join('');
  }

  private sheetOf({ number, opponent, bestOf, result, startedAt }: StoredMatch): Sheet {
    const names = this.names.get(opponent) ?? namesOf(opponent);
    // Two players' names belong to one match, so keeping them would grow with the history.
    if (opponent.kind !== 'two-players') this.names.set(opponent, names);
    return {
      before: `${number},${names.opponent},${bestOf ?? ''}`,
      after: `${result},${names.players}`,
      score: { mine: 0, theirs: 0 },
      gameCount: 0,
      lastAt: startedAt,
    };
  }

  private rowOf(entry: DatedEntry): string {
    if (entry.type === 'forget' || (entry.type === 'parting' && !entry.unanswered)) return '';
    const match = this.matches.get(entry.match.id);
    if (!match) return '';
    const sheet = this.open.get(match.id) ?? this.sheetOf(match);
    let play: string;
    if (entry.type === 'game') {
      const { mine, theirs } = entry.game;
      sheet.score = scoreAfter(sheet.score, entry.game);
      sheet.lastAt = entry.at;
      play = `${++sheet.gameCount},${mine},${theirs},${judge(mine, theirs)}`;
    } else {
      const outcome = entry.parting === 'false-reveal' ? 'false reveal' : 'never revealed';
      play = `${sheet.gameCount + 1},${entry.unanswered},,${outcome}`;
    }
    if (sheet.gameCount < match.gameCount || match.unanswered) this.open.set(match.id, sheet);
    else this.open.delete(match.id);
    // The score is two columns, since a spreadsheet reads 2-1 as a date.
    const { before, score, after, lastAt } = sheet;
    return `${localTime(lastAt)},${before},${play},${score.mine},${score.theirs},${after}\r\n`;
  }
}
