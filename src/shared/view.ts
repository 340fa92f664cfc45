import type { Ending } from './ending';
import type { Forecast, OpponentInfo } from './opponent';
import type { Phrase } from './phrase';
import type { BestOf, Game, Move, NumberedGame, Score } from './rules';
import type { Settings } from './settings';

export type LedColor = 'off' | 'green' | 'red' | 'blue';

/** Everything the window draws. It is built from what may be seen, so it holds no secret. */
export interface View extends SpotView {
  settings: Settings;
  /** Trouble with the profile, until dismissed. */
  notices: Notice[];
}

export interface Notice {
  id: number;
  sentences: Phrase[];
}

export interface SpotView {
  name: string;
  address: string;
  /** L0 to L7, as lit at this instant. */
  leds: LedColor[];
  play: PlayView;
  /** With two players: the right one's SPOT. `leds` and `play` are then the left one's. */
  right: { leds: LedColor[]; play: PlayView } | null;
  radio: RadioView;
}

export interface PlayView {
  /** Changes whenever play starts afresh at 0-0. */
  matchId: string;
  opponent: OpponentInfo;
  bestOf: BestOf;
  /** `result` is the five blinks; `over` follows the deciding ones. */
  phase: 'choosing' | 'waiting' | 'result' | 'over';
  /** Your move in this game; `hidden` when one is chosen under "hide my move". */
  move: Move | 'hidden' | null;
  /** The other SPOT has confirmed and you have not. Never true against the computer. */
  theyConfirmed: boolean;
  score: Score;
  gameCount: number;
  /** The latest games of this match, oldest first. The last is the result on view. */
  games: Game[];
  /** The games to keep in sight. When room runs out, ties go first. */
  highlights: NumberedGame[];
  /** The first digits of their commitment: to this game, and to the last finished one. */
  seal: string | null;
  lastSeal: string | null;
  /** What the learner expected in the last finished game. */
  forecast: Forecast | null;
  /** In how many games of this match the learner bet on the move that came. */
  foreseen: number;
  /** A change of length that waits for an answer, or ours that was declined. */
  proposal: { state: 'mine' | 'theirs' | 'declined'; bestOf: BestOf } | null;
  /** Why the last press did nothing. `count` grows, so that a repeat can be said again. */
  hint: { kind: 'choose-first' | 'locked' | 'match-over' | 'proposal-open'; count: number } | null;
  rematch: { mine: boolean; theirs: boolean };
}

export interface RadioView {
  link: 'off' | 'searching' | 'paired' | 'lost';
  /** What another player can type to reach this SPOT; with `:port` where that is needed. */
  ips: string[];
  /** In the order in which they were first heard. */
  nearby: NearbySpot[];
  outgoing: OutgoingInvitation | null;
  incoming: IncomingInvitation | null;
  pairing: Peer | null;
  /** While the link is lost: the `id` of the nearby SPOT that seems to be the peer, started anew. */
  restarted: string | null;
  /** How the last invitation or pairing ended, until the next one begins. */
  ending: Ending | null;
  /** Why the last Connect invited nobody. `count` grows, so that a repeat can be said again. */
  addressError: { problem: Phrase; count: number } | null;
  /** What is limited right now, such as a port that another program holds. */
  limits: Phrase[][];
  /** Set when nobody is found, an invitation gets no answer, or the link is lost. */
  diagnosis: Diagnosis | null;
}

export interface NearbySpot {
  /** The other copy's id for this run. */
  id: string;
  name: string;
  address: string;
  busy: boolean;
  /** It speaks a newer protocol, and so cannot be invited. */
  newer: boolean;
  /** It has our SPOT address, so one profile is a copy of the other. */
  twin: boolean;
}

/** The SPOT at the other end of a handshake. */
export interface Peer {
  name: string;
  address: string;
  /** Its whole public key, in hex, which the handshake has proved. */
  key: string;
  twin: boolean;
  /** Six digits, with no space. */
  code: string;
  /** The optional parts of the protocol that both SPOTs have. */
  features: string[];
}

export interface OutgoingInvitation {
  /** The name in the list, or the address as typed. */
  label: string;
  bestOf: BestOf;
  /** Set once the invitation is on the other screen. */
  peer: Peer | null;
  /** Five seconds have passed with no reply. With `peer` set, it is the person who is slow. */
  overdue: boolean;
}

export interface IncomingInvitation {
  id: string;
  /** The `id` that its sender has in the list of nearby SPOTs. */
  from: string;
  peer: Peer;
  bestOf: BestOf;
  /** What accepting would end. */
  ends: 'computer-match' | 'two-player-match' | 'pairing' | null;
  /** This SPOT or its computer has asked before, so offer to ignore it. */
  repeated: boolean;
}

export interface Diagnosis {
  /** What the radio knows. */
  facts: Phrase[];
  /** The one thing to try next. */
  advice: Phrase;
  /** Other causes that fit the facts. */
  otherwise: Phrase[];
}

export interface LogLine {
  /** Milliseconds since the app started. */
  at: number;
  phrase: Phrase;
  /** Once it is opened, `printf %s OPENING | sha256sum` prints the commitment. */
  proof?: { commitment: string; opening?: string };
}
