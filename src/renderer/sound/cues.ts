import type { Happening } from '../../shared/happening';
import { winnerOf, type Move, type Outcome, type Side } from '../../shared/rules';
import type { Stage } from '../../shared/stage';
import type { View } from '../../shared/view';

export type Cue =
  | Outcome
  /** What the winning move does: the crush, the cover or the cut. */
  | Move
  | 'choose'
  | 'confirm'
  | 'sealed'
  | 'refuse'
  | 'turn'
  | 'match-point'
  | 'match-won'
  | 'match-lost'
  | 'champion'
  | 'invitation';

/** The sounds for what has just happened. A reveal drowns out the press that led to it. */
export function cuesFor(happenings: Happening[], { stage, settings }: View): Cue[] {
  if (!settings.sound) return [];
  const reveal = happenings.find(({ type }) => type === 'revealed');
  const loudest = happenings.find(({ type }) => type === 'podium') ?? reveal;
  return [...new Set((loudest ? [loudest] : happenings).flatMap((each) => cuesOf(each, stage)))];
}

function cuesOf(happening: Happening, { seats }: Stage): Cue[] {
  // Between two players, somebody at this computer has always won.
  const isHere = (side: Side): boolean => seats[side].controls !== null;
  switch (happening.type) {
    case 'chose':
      return ['choose'];
    case 'confirmed':
      return [isHere(happening.side) ? 'confirm' : 'sealed'];
    case 'press-refused':
      return ['refuse'];
    case 'revealed': {
      const winner = winnerOf(happening.game);
      if (!winner) return ['turn', 'tie'];
      const cues: Cue[] = ['turn', happening.game[winner], isHere(winner) ? 'win' : 'loss'];
      return happening.makesMatchPoint ? [...cues, 'match-point'] : cues;
    }
    case 'decided':
      return [isHere(happening.winner) ? 'match-won' : 'match-lost'];
    case 'invited':
    case 'proposed':
      return ['invitation'];
    case 'timed-out':
      return ['refuse'];
    case 'guest-joined':
      return ['sealed'];
    case 'drawn':
    case 'on-stage':
      return ['confirm'];
    case 'match-ended':
      return happening.wasOnStage ? ['match-won'] : [];
    case 'podium':
      return ['champion'];
    case 'resigned':
    case 'program-failed':
    case 'tournament-found':
    case 'resumed':
    case 'called':
    case 'started':
    case 'restarted':
    case 'radio-on':
    case 'radio-off':
    case 'invitation-shown':
    case 'address-refused':
    case 'paired':
    case 'signal-returned':
    case 'parted':
    case 'cleared':
      return [];
  }
}
