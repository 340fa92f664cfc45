import type { HistoryNews, HistoryOverview, MatchSummary, OpponentRecord, Page } from './history';
import type { Intent } from './intent';
import type { LanguageNews } from './language';
import type { Parsed } from './parsed';
import type { Phrase } from './phrase';
import type { Region } from './region';
import type { BestOf, Game } from './rules';
import type { LogLine, View } from './view';

/** The screens that the menu can open. */
export type Screen =
  | 'play-computer'
  | 'two-players'
  | 'network'
  | 'invitation'
  | 'radio-log'
  | 'history'
  | 'settings'
  | 'keys';

/** Something for the window to do once. `offer` is the match that the command line asked for. */
export interface Command {
  open: Screen;
  offer?: BestOf;
}

/** All that the window can do: `window.spot`. */
export interface Bridge {
  region: Region;
  send(intent: Intent): void;
  /** Calls back with the present view, and then with each new one. */
  onView(listener: (view: View) => void): void;
  /** Calls back with the language in use, before the first view, and then with each new one. */
  onLanguage(listener: (news: LanguageNews) => void): void;
  /** Commands that came before the listener are handed to it at once. */
  onCommand(listener: (command: Command) => void): void;
  /** Oldest first. */
  radioLog(): Promise<LogLine[]>;
  historyOverview(): Promise<HistoryOverview>;
  /** Your record against each opponent, the latest first. Null while the file cannot be read. */
  historyRecords(): Promise<OpponentRecord[] | null>;
  /** Newest first. */
  historyMatches(page: Page): Promise<MatchSummary[]>;
  /** Oldest first. */
  historyGames(matchId: string, page: Page): Promise<Game[]>;
  /** Asks where to save. Gives the file's path, or null when the player cancels. */
  exportHistory(): Promise<Parsed<string | null, Phrase[]>>;
  cancelExport(): void;
  clearHistory(): Promise<Parsed<null, Phrase[]>>;
  /** There is one listener at a time. Null says that History has closed. */
  onHistoryNews(listener: ((news: HistoryNews) => void) | null): void;
  /** Saves a name whose field has gone, or leaves a notice that says why it cannot be. */
  keepName(typed: string): void;
}
