import type { ComputerKind } from './opponent';
import type { BestOf, Move, Side } from './rules';
import type { Settings } from './settings';

/** `play` chooses and confirms at once. `side` says whose SPOT it is, for two players. */
export type Press = { side?: Side } & (
  { type: 'sw1' } | { type: 'sw2' } | { type: 'choose'; move: Move } | { type: 'play'; move: Move }
);

/** What a player can ask of the SPOT. */
export type SpotIntent =
  | Press
  /** These two are ignored while paired: leave first. */
  | { type: 'play-computer'; bestOf: BestOf; opponent: ComputerKind }
  | { type: 'two-players'; bestOf: BestOf; left: string; right: string }
  /** Asks the peer for a new match of this length. */
  | { type: 'propose'; bestOf: BestOf }
  /** To a proposal of theirs. Declining our own withdraws it. */
  | { type: 'answer-proposal'; accept: boolean }
  | { type: 'rematch' }
  | { type: 'leave' }
  | { type: 'forget-me' }
  | { type: 'radio'; on: boolean }
  | { type: 'invite'; id: string; bestOf: BestOf }
  /** The address as typed. A fault comes back as `addressError`. */
  | { type: 'connect'; address: string; bestOf: BestOf }
  | { type: 'cancel' }
  | { type: 'answer'; id: string; answer: 'accept' | 'decline' | 'ignore' };

/** What a player can ask of the app around it. */
export type AppIntent =
  | { type: 'change-settings'; settings: Partial<Settings> }
  | { type: 'copy-report' }
  | { type: 'dismiss-notice'; id: number };

export type Intent = SpotIntent | AppIntent;
