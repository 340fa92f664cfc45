import { expect, test } from 'vitest';
import { MOVES } from '../../src/shared/rules';
import { World } from './world';

function sitDown(bestOf = 3, options = {}) {
  const world = new World(1);
  const host = world.add('A', options);
  const effects = [];
  host.watch = ({ type }) => effects.push(type);
  host.feed({ type: 'two-players', left: 'Ann', right: 'Bo', bestOf });
  const play = (side, move) => host.feed({ type: 'play', side, move });
  const leds = () =>
    [host.view, host.view.right].map(({ leds }) => leds.map((led) => led[0]).join(''));
  return { host, effects, play, leds, wait: (duration) => world.clock.run(duration) };
}

test('each SPOT follows the LED table as if the two were paired', () => {
  const { play, leds, wait } = sitDown();
  play('left', 'paper');
  expect(leds()).toEqual(['ooobbooo', 'oooobooo']);
  wait(260);
  expect(leds()).toEqual(['ooobbooo', 'ooobbooo']);
  play('right', 'rock');
  wait(260);
  expect(leds()).toEqual(['rooggggo', 'rrorrgoo']);
});

test.each(['left', 'right'])('nothing in the view depends on the move of the %s player', (side) => {
  const views = MOVES.flatMap((move, presses) => {
    const [byKey, bySwitches] = [sitDown(), sitDown()];
    byKey.play(side, move);
    for (let press = 0; press <= presses; press++) bySwitches.host.feed({ type: 'sw2', side });
    bySwitches.host.feed({ type: 'sw1', side });
    return [byKey.host.view, bySwitches.host.view];
  });
  expect((side === 'left' ? views[0] : views[0].right).play.phase).toBe('waiting');
  for (const view of views) expect(view).toEqual(views[0]);
});

test('each game is recorded once, from the left; one Rematch restarts both; no socket opens', () => {
  const { host, effects, play, wait } = sitDown(1);
  play('right', 'paper');
  play('left', 'rock');
  wait(2500);
  expect(host.history).toMatchObject([
    {
      match: { opponent: { kind: 'two-players', left: 'Ann', right: 'Bo' } },
      game: { mine: 'rock', theirs: 'paper' },
    },
  ]);
  host.feed({ type: 'rematch' });
  for (const { play } of [host.view, host.view.right])
    expect(play).toMatchObject({ phase: 'choosing', gameCount: 0 });
  expect(effects).toEqual(['record']);
});

test('with quick play, one player’s press ends the blinks of both', () => {
  const { host, play } = sitDown(null, { quickPlay: true });
  play('left', 'rock');
  play('right', 'rock');
  play('right', 'paper');
  expect([host.view.play.phase, host.view.right.play.phase]).toEqual(['choosing', 'waiting']);
});

test.each([
  ['left', 'right'],
  ['right', 'left'],
])('a hint for the %s player gives way to a later one for the %s', (first, second) => {
  const { host, play } = sitDown();
  const hintFor = (side) => (side === 'left' ? host.view : host.view.right).play.hint?.kind;
  play(first, 'rock');
  play(first, 'paper');
  host.feed({ type: 'sw1', side: second });
  expect([hintFor(first), hintFor(second)]).toEqual([undefined, 'choose-first']);
  play(first, 'paper');
  expect([hintFor(first), hintFor(second)]).toEqual(['locked', undefined]);
});
