/** What the stage says in each state: in large type, and to a screen reader. */
import { COMPUTERS } from '../../shared/opponent';
import type { Phrase } from '../../shared/phrase';
import { isDecided, isMidMatch, judge, winsNeeded, type Game } from '../../shared/rules';
import type { PlayView, SpotView } from '../../shared/view';
import { opponentName, scoreText, standingOf } from '../play/words';
import { gameOnCards } from './seats';

type Players = Pick<SpotView, 'play' | 'right'>;

/** The left player's name, or null when that player is "you". */
const leftName = ({ opponent }: PlayView): string | null =>
  opponent.kind === 'two-players' ? opponent.left : null;

/** Its name fits only at the start of a sentence, so other sentences have a form for it. */
const isComputer = ({ opponent }: PlayView): boolean =>
  COMPUTERS.some((kind) => kind === opponent.kind);

export function matchOf(play: PlayView): Phrase {
  const { opponent, bestOf } = play;
  const values = { name: opponentName(opponent), other: leftName(play) ?? '', games: bestOf ?? 0 };
  return bestOf
    ? { code: `best-of-against-${opponent.kind}`, ...values }
    : { code: `free-play-against-${opponent.kind}`, ...values };
}

export function scoreLineOf(play: PlayView): Phrase {
  const score = scoreText(play.score);
  if (isDecided(play.score, play.bestOf)) return { code: 'score-final', score };
  if (play.gameCount === 0) return { code: 'score-start', score };
  const name = leftName(play);
  const standing = standingOf(play.score);
  if (standing === 'level') return { code: 'score-level', score };
  return name
    ? { code: `score-left-${standing}`, name, score }
    : { code: `score-${standing}`, score };
}

export function verdictOf(play: PlayView, game: Game): Phrase {
  const outcome = judge(game.mine, game.theirs);
  if (outcome === 'tie') return { code: 'verdict-tie' };
  if (outcome === 'loss' && isComputer(play)) return { code: 'verdict-computer' };
  const name = outcome === 'win' ? leftName(play) : opponentName(play.opponent);
  return name ? { code: 'verdict-taken', name } : { code: 'verdict-yours' };
}

export function ruleOf({ mine, theirs }: Game): Phrase {
  if (mine === theirs) return { code: 'rule-tie', move: mine };
  return { code: `rule-${judge(mine, theirs) === 'win' ? mine : theirs}` };
}

/** Null unless one more win ends the match. A best of 1 is that from the start, which is no news. */
export function matchPointOf(play: PlayView): Phrase | null {
  const { bestOf, score } = play;
  if (!bestOf || !isMidMatch(play) || winsNeeded(bestOf) === 1) return null;
  const [isMine, isTheirs] = [score.mine, score.theirs].map(
    (wins) => wins === winsNeeded(bestOf) - 1,
  );
  if (isMine === isTheirs) return isMine ? { code: 'match-point-both' } : null;
  const name = isMine ? leftName(play) : opponentName(play.opponent);
  if (!isMine && isComputer(play)) return { code: 'match-point-computer' };
  return name ? { code: 'match-point', name } : { code: 'match-point-yours' };
}

export function finalRecordOf(play: PlayView): Phrase {
  const { mine, theirs } = play.score;
  const score = `${Math.max(mine, theirs)}-${Math.min(mine, theirs)}`;
  const name = mine > theirs ? leftName(play) : opponentName(play.opponent);
  return name ? { code: 'final-named', name, score } : { code: 'final-yours', score };
}

/** Why the last press did nothing. Its key changes with each such press. */
export function hintOf({ play, right }: Players): { key: string; phrase: Phrase } | null {
  const hint = play.hint ?? right?.play.hint;
  if (!hint) return null;
  const key = `hint ${play.hint?.count} ${right?.play.hint?.count}`;
  const name = right && (play.hint ? leftName(play) : opponentName(play.opponent));
  return name && (hint.kind === 'choose-first' || hint.kind === 'locked')
    ? { key, phrase: { code: `named-hint-${hint.kind}`, name } }
    : { key, phrase: { code: `hint-${hint.kind}` } };
}

/** Between two results: where the game stands, and what to press next. */
export function promptOf({ play, right }: Players): [headline: Phrase, next: Phrase] {
  const name = opponentName(play.opponent);
  if (right) {
    const slow = play.phase === 'waiting' ? name : right.play.phase === 'waiting' && leftName(play);
    const hasChosen = ({ phase, move }: PlayView): boolean => phase === 'choosing' && move !== null;
    return [
      slow ? { code: 'prompt-waiting', name: slow } : { code: 'prompt-start' },
      { code: [play, right.play].some(hasChosen) ? 'prompt-confirm' : 'prompt-two-players' },
    ];
  }
  const { phase, move, theyConfirmed, gameCount } = play;
  if (move === null) {
    const next: Phrase = theyConfirmed
      ? { code: 'prompt-choose-after', name }
      : { code: gameCount > 0 ? 'prompt-again' : 'prompt-choose' };
    return [{ code: 'prompt-start' }, next];
  }
  const yourMove: Phrase =
    move === 'hidden' ? { code: 'prompt-hidden' } : { code: 'prompt-move', move };
  if (phase !== 'waiting') return [yourMove, { code: 'prompt-confirm' }];
  return [
    isComputer(play) ? { code: 'prompt-thinking' } : { code: 'prompt-waiting', name },
    yourMove,
  ];
}

/** Each sentence is spoken once, when its key first appears. The end card speaks for itself. */
export function sentencesOf(view: Players): Map<string, Phrase> {
  const { play, right } = view;
  const { matchId, gameCount, move, phase } = play;
  const name = opponentName(play.opponent);
  const game = gameOnCards(view);
  const sentences = new Map<string, Phrase>();
  const add = (key: string, phrase: Phrase | null): unknown =>
    phrase && sentences.set(`${matchId} ${gameCount} ${key}`, phrase);

  sentences.set(`${matchId}`, matchOf(play));
  if (game) add('result', resultOf(play, game));
  if (game && game.mine !== game.theirs) add('match point', matchPointOf(play));
  if (play.theyConfirmed) add('theirs', { code: 'spoken-confirmed', name });
  if (right) {
    if (phase === 'waiting') add('mine', { code: 'spoken-confirmed', name: leftName(play) ?? '' });
  } else if (!game && move !== null) {
    add(move, move === 'hidden' ? { code: 'spoken-hidden' } : { code: 'spoken-move', move });
    if (phase === 'waiting' && !isComputer(play)) add('waiting', { code: 'spoken-waiting', name });
  }
  const hint = hintOf(view);
  if (hint) add(hint.key, hint.phrase);
  return sentences;
}

function resultOf(play: PlayView, { mine, theirs }: Game): Phrase {
  const outcome = judge(mine, theirs);
  const values = { move: outcome === 'loss' ? theirs : mine, score: scoreText(play.score) };
  if (outcome === 'tie') return { code: 'spoken-tie', ...values };
  const [left, other] = [leftName(play), opponentName(play.opponent)];
  if (left) return { code: 'spoken-taken', name: outcome === 'win' ? left : other, ...values };
  return outcome === 'win'
    ? { code: 'spoken-win', ...values }
    : { code: 'spoken-loss', name: other, ...values };
}

/** A blind guess is right one time in three. */
export function foresightOf({ foreseen, gameCount }: PlayView): Phrase {
  return {
    code: 'learner-foresight',
    foreseen,
    count: gameCount,
    chance: Math.round((10 * gameCount) / 3) / 10,
  };
}
