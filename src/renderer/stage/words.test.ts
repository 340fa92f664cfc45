import { expect, test } from 'vitest';
import { scoreLineOf } from './words';

test.each([
  [1, 'score-final'],
  [3, 'score-ahead'],
  [null, 'score-ahead'],
])('during the blinks of a first win in a best of %s, the score is %s', (bestOf, code) => {
  const score = { mine: 1, theirs: 0 };
  const play = { opponent: { kind: 'random' }, phase: 'result', gameCount: 1, bestOf, score };
  expect(scoreLineOf(play)).toEqual({ code, score: '1-0' });
});
