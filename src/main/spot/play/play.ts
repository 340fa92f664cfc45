import type { LastPosition, PairingEnd } from '../../../shared/ending';
import type { HistoryEntry } from '../../../shared/history';
import type { Press } from '../../../shared/intent';
import type { ComputerKind } from '../../../shared/opponent';
import type { Random } from '../../../shared/random';
import { isMidMatch, type BestOf, type Game } from '../../../shared/rules';
import type { IncomingInvitation, Peer, SpotView } from '../../../shared/view';
import type { Message } from '../../radio/messages';
import type { Session } from '../../radio/session';
import type { Effect } from '../events';
import type { RadioLog } from '../radio-log';
import { ComputerOpponent } from './computer-opponent';
import { Neighbour } from './neighbour';
import type { Opponent } from './opponent';
import { RadioOpponent } from './radio-opponent';
import { Table } from './table';

/** The table that is in play, and who sits across it. There always is one. */
export class Play {
  private opponent!: Opponent;
  private table!: Table;
  /** With two players: the same game, from the right one's side. */
  private rightTable: Table | null = null;
  /** Numbers the requests for past games, so that a late answer cannot undo "Forget me". */
  private request = 0;

  constructor(
    private readonly random: Random,
    private readonly log: RadioLog,
    private readonly emit: (effect: Effect) => void,
  ) {
    this.playComputer('random', null);
  }

  /** The match at this computer that a pairing would cut short. */
  get atStake(): IncomingInvitation['ends'] {
    if (!isMidMatch(this.table.match)) return null;
    return this.rightTable ? 'two-player-match' : 'computer-match';
  }

  press(press: Press, quickPlay: boolean, now: number): void {
    if (quickPlay && press.type !== 'sw1')
      for (const { match } of this.tables) match.skipResult(now);
    const [mine, other] =
      press.side === 'right' ? [this.rightTable, this.table] : [this.table, this.rightTable];
    mine?.press(press, now);
    // Two players share one line for hints, which shows the latest.
    if (mine?.match.hint && other) other.match.hint = null;
  }

  /** Two players have one Rematch button between them. */
  askRematch(now: number): void {
    for (const table of this.tables) table.askRematch(now);
  }

  playComputer(kind: ComputerKind, bestOf: BestOf): void {
    this.seat(new ComputerOpponent(kind, this.random), bestOf);
    if (kind === 'learner') this.emit({ type: 'read-past-games', request: ++this.request });
  }

  rememberPastGames(request: number, games: Game[]): void {
    if (request === this.request) this.computer?.remember(games);
  }

  forgetPlayer(): void {
    this.computer?.forget();
    this.table.dropForecast();
    this.emit({ type: 'record', entry: { type: 'forget' } });
  }

  /** All games so far are being deleted. What is under way goes on, and what is over goes too. */
  clear(): void {
    const { decided, bestOf } = this.table.match;
    if (decided && !this.peer) return this.playComputer('random', null);
    this.computer?.forget();
    // A peer has the same running score on their screen, so that one stays.
    for (const table of this.tables) table.clear({ keepsScore: bestOf !== null || !!this.peer });
  }

  playTwo(left: string, right: string, bestOf: BestOf): void {
    const [ofLeft, ofRight] = Neighbour.pair({ kind: 'two-players', left, right });
    this.seat(ofLeft, bestOf);
    // History has each game once, from the left.
    this.rightTable = new Table(ofRight, bestOf, { random: this.random, record: () => undefined });
  }

  playPeer(session: Session, peer: Peer, bestOf: BestOf): void {
    this.seat(new RadioOpponent(session, peer, this.random, this.log), bestOf);
  }

  propose(bestOf: BestOf): void {
    this.peer?.propose(bestOf, this.table.match);
  }

  answerProposal(accept: boolean): void {
    this.peer?.answerProposal(accept);
  }

  /** False for a false reveal. */
  hearPeer(message: Message, now: number): boolean {
    const isHonest = this.peer?.hear(message, this.table.match) ?? true;
    // At once, since the next message of the same datagram may belong to the next game.
    this.advance(now);
    return isHonest;
  }

  /** Returns to free play against the computer. */
  leave(reason: PairingEnd | null): LastPosition {
    const position = this.table.leave(reason, this.peer?.unanswered ?? null);
    this.playComputer('random', null);
    return position;
  }

  advance(now: number): void {
    for (const table of this.tables) table.hearOpponent(now);
  }

  deadline(now: number): number {
    if (this.computer?.isCatchingUp) return now + 1;
    return Math.min(...this.tables.map((table) => table.deadline(now)));
  }

  view(now: number, hideMove: boolean): Pick<SpotView, 'leds' | 'play' | 'right'> {
    const right = this.rightTable?.view(now, true) ?? null;
    return { ...this.table.view(now, hideMove || right !== null), right };
  }

  private get tables(): Table[] {
    return this.rightTable ? [this.table, this.rightTable] : [this.table];
  }

  private get computer(): ComputerOpponent | null {
    return this.opponent instanceof ComputerOpponent ? this.opponent : null;
  }

  private get peer(): RadioOpponent | null {
    return this.opponent instanceof RadioOpponent ? this.opponent : null;
  }

  private seat(opponent: Opponent, bestOf: BestOf): void {
    const record = (entry: HistoryEntry): void => this.emit({ type: 'record', entry });
    this.opponent = opponent;
    this.table = new Table(opponent, bestOf, { random: this.random, record });
    this.rightTable = null;
  }
}
