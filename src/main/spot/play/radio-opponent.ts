import { CHANGE_LENGTH } from '../../../shared/features';
import type { OpponentInfo } from '../../../shared/opponent';
import type { Random } from '../../../shared/random';
import { isMidMatch, type BestOf, type Move } from '../../../shared/rules';
import type { Peer, PlayView } from '../../../shared/view';
import type { Match } from '../../game/match';
import { FairPlay } from '../../radio/fair-play';
import type { Message } from '../../radio/messages';
import type { Session } from '../../radio/session';
import type { RadioLog } from '../radio-log';
import type { Opponent, OpponentEvent } from './opponent';
import { Proposals } from './proposals';

const SEAL_DIGITS = 6;

/** The player at another SPOT. Moves go to and fro as commitments and openings. */
export class RadioOpponent implements Opponent {
  readonly info: OpponentInfo;
  private readonly fairPlay: FairPlay;
  /** Null when the peer lacks that feature. */
  private readonly proposals: Proposals | null;
  private events: OpponentEvent[] = [];

  constructor(
    private readonly session: Session,
    private readonly peer: Peer,
    random: Random,
    private readonly log: RadioLog,
  ) {
    const send = (message: Message): void => session.link.send(message);
    const agreed = (bestOf: BestOf): void => {
      this.fairPlay.discard();
      this.events.push({ type: 'new-match', bestOf });
    };
    this.info = { kind: 'spot', name: peer.name, address: peer.address, key: peer.key };
    this.fairPlay = new FairPlay(session, random, send);
    this.proposals = peer.features.includes(CHANGE_LENGTH)
      ? new Proposals(session.role, send, agreed)
      : null;
  }

  get proposal(): PlayView['proposal'] {
    return this.proposals?.open ?? null;
  }

  /** Our move, while it is open and theirs is not. */
  get unanswered(): Move | null {
    return this.fairPlay.exposed;
  }

  confirm(move: Move): void {
    this.proposals?.playOn();
    this.fairPlay.commit(move);
    this.log.add({ code: 'log-committed', game: this.fairPlay.number });
  }

  askRematch(): void {
    this.proposals?.playOn();
    this.session.link.send({ type: 'rematch' });
    this.log.add({ code: 'log-rematch-asked' });
  }

  propose(bestOf: BestOf, match: Match): void {
    if (!isMidMatch(match) && !this.fairPlay.hasCommitted) this.proposals?.propose(bestOf);
  }

  answerProposal(accept: boolean): void {
    this.proposals?.answer(accept);
  }

  takeEvents(): OpponentEvent[] {
    return this.events.splice(0);
  }

  /** False for a false reveal. A decided match takes only `rematch`, and any other only moves. */
  hear(message: Message, match: Match): boolean {
    const { fairPlay } = this;
    const { name } = this.peer;
    if (message.type === 'propose' || message.type === 'withdraw' || message.type === 'reply') {
      this.proposals?.hear(message, !isMidMatch(match) && !fairPlay.exposed);
    } else if (this.proposal?.state === 'theirs') {
      // A move now would draw out ours, and an Accept would then call off a game that they had seen.
      return true;
    } else if (match.decided) {
      if (message.type !== 'rematch') return true;
      this.log.add({ code: 'log-rematch-heard', name });
      this.events.push({ type: 'rematch' });
    } else if (message.type === 'commit' && fairPlay.hearCommitment(message.commitment)) {
      const { commitment } = message;
      this.log.add({ code: 'log-commitment', game: fairPlay.number, name }, { commitment });
      this.events.push({ type: 'confirmed', seal: commitment.slice(0, SEAL_DIGITS) });
    } else if (message.type === 'open') {
      const game = fairPlay.hearOpening(message.move, message.salt);
      if (typeof game === 'string') return game === 'early';
      this.log.addProofs(game, name);
      this.events.push({ type: 'revealed', move: game.theirs.move });
    }
    return true;
  }
}
