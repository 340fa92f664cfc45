import { expect, test } from 'vitest';
import { say } from '../../locales/say';
import { hintOf, scoreLineOf } from './words';

test.each([
  [1, 'score-final'],
  [3, 'score-ahead'],
  [null, 'score-ahead'],
])('during the blinks of a first win in a best of %s, the score is %s', (bestOf, code) => {
  const score = { mine: 1, theirs: 0 };
  const play = { opponent: { kind: 'random' }, phase: 'result', gameCount: 1, bestOf, score };
  expect(scoreLineOf(play)).toEqual({ code, score: '1-0' });
});

test.each([
  ['choose-first', null, 'Press SW2 first, Ann'],
  [null, 'locked', 'Your move is locked, Bo'],
  [null, 'match-over', 'The match is over'],
])('with two players, the hints %s and %s read "%s"', (left, right, words) => {
  const opponent = { kind: 'two-players', left: 'Ann', right: 'Bo' };
  const playWith = (kind) => ({ opponent, hint: kind && { kind, count: 1 } });
  const { phrase } = hintOf({ play: playWith(left), right: { play: playWith(right) } });
  expect(say(phrase)).toBe(words);
});
