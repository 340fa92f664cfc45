import type { Side } from './rules';
import type { PlayedGame } from './stage';

/** What has just happened at a table. Like the view, it holds only what may be seen. */
export type TableHappening =
  /** Never said of a hidden move, whose presses could be counted. */
  | { type: 'chose'; side: Side }
  | { type: 'confirmed'; side: Side }
  | { type: 'press-refused'; side: Side }
  | { type: 'revealed'; game: PlayedGame; makesMatchPoint: boolean }
  /** When the deciding blinks are over. */
  | { type: 'decided'; winner: Side }
  /** Both have agreed to a rematch, or to a new length. */
  | { type: 'restarted' };

/** A view says how things stand. These say what has just happened, once each. */
export type Happening =
  | TableHappening
  /** The player has started a match at this computer, or left one. */
  | { type: 'started' }
  | { type: 'proposed' }
  | { type: 'radio-on' }
  | { type: 'radio-off' }
  /** An invitation has arrived; ours has reached its SPOT. */
  | { type: 'invited' }
  | { type: 'invitation-shown' }
  | { type: 'address-refused' }
  | { type: 'paired' }
  | { type: 'signal-returned' }
  | { type: 'parted' }
  | { type: 'cleared' };
