// The referee's side of guests: seats, moves, the move clock and what each phone is shown.
import { describe, expect, test } from 'vitest';
import { Party } from './tournament-scenes';

const names = (party) => party.view.entrants.map(({ name }) => name);
const remove = (party, name) => party.feed({ type: 'remove-entrant', name });
const whoIsOn = ({ view: { table } }) =>
  Object.values(table?.seats ?? {}).map(({ who }) => who.name ?? who.kind);

/** Ann and Ben play each other, and Cy is next. */
function threeInLine(bestOf = 3) {
  const party = new Party();
  const [ann, ben, cy] = party.guests('Ann', 'Ben', 'Cy');
  return { party: party.start('winner-stays', bestOf), ann, ben, cy };
}

describe('a seat', () => {
  test('is one, however often the phone joins or comes back', () => {
    const party = new Party();
    const [ann] = party.guests('Ann');
    ann.join('Ann').join('Anna').lock();
    expect(party.view.away).toEqual(['Ann']);
    ann.view = null;
    ann.wake();
    expect([names(party), party.view.away]).toEqual([['Ann'], []]);
    expect(ann.view).toMatchObject({ name: 'Ann', state: { is: 'entered', count: 1 } });
  });

  test.each(['Ann', ' ann ', '"Ann"', 'Ann\u200b', 'Ann\tLee', '""', '1. Ann'])(
    'is never shared by two phones that type %j',
    (typed) => {
      const party = new Party();
      const [first, second] = party.guests(typed, typed);
      expect(second.view).toMatchObject({ name: null, state: { is: 'outside' } });
      expect(second.view.state.refusal).not.toBeNull();
      expect(names(party)).toEqual(first.view.name ? [first.view.name] : []);
    },
  );

  test('is refused to the 65th', () => {
    const party = new Party().computers(63);
    const [, late] = party.guests('Ann', 'Ben');
    expect(late.view.state.refusal).toEqual({ code: 'tournament-full', most: 64 });
  });

  test.each([true, false])('that was lost is given back only by the host: %s', (letIn) => {
    const { party, ann, ben } = threeInLine();
    ann.lock();
    const other = party.scan().join('ANN');
    other.play('rock', ben.turn);
    expect([other.view.state, ben.view.table.seats.left.card.is]).toEqual([
      { is: 'knocking' },
      'empty',
    ]);
    expect(party.view.door.knocking).toEqual([{ seat: other.seat, name: 'Ann' }]);
    party.feed({ type: 'answer-knock', seat: other.seat, letIn });
    ann.wake();
    const [holder, outsider] = letIn ? [other, ann] : [ann, other];
    expect([holder.turn, outsider.view.name]).toEqual([ben.turn, null]);
  });

  test('is asked for no longer once its own phone is back', () => {
    const { party, cy } = threeInLine();
    cy.lock();
    const other = party.scan().join('Cy');
    cy.wake();
    party.feed({ type: 'answer-knock', seat: other.seat, letIn: true });
    expect([cy.view.name, other.view.state.refusal.code]).toEqual(['Cy', 'name-taken']);
  });

  test('is asked for no longer once its name is removed', () => {
    const { party, cy } = threeInLine();
    cy.lock();
    const other = party.scan().join('Cy');
    remove(party, 'Cy');
    expect([party.view.door.knocking, other.view.state.is]).toEqual([[], 'outside']);
  });

  test('that went with a damaged file can be asked for', () => {
    const long = '👩🏽‍🚀'.repeat(26);
    const party = new Party();
    const [first] = party.guests(long + 'x'.repeat(6), 'Ben');
    party.start().saved = { ...party.saved, guests: null };
    party.restart();
    party.feed({ type: 'resume' });
    party.wait(5);
    first.join(long + 'x'.repeat(6));
    party.feed({ type: 'answer-knock', seat: first.seat, letIn: true });
    expect(first.view.state.is).toBe('playing');
    remove(party, 'Ben');
    expect(party.view.door.barred).toEqual([]);
  });
});

test('a phone that was removed stays out, also after a restart, until the host allows it', () => {
  const { party, cy } = threeInLine();
  remove(party, 'Cy');
  party.restart();
  party.feed({ type: 'resume' });
  party.wait(5);
  expect([cy.join('Nice').view.state, names(party)]).toEqual([{ is: 'barred' }, ['Ann', 'Ben']]);
  party.feed({ type: 'allow-guest', seat: cy.seat });
  expect(cy.join('Nice').view.state).toEqual({ is: 'waiting', opponent: null, ahead: 1 });
});

test('after Stop phones joining, those with a seat play on', () => {
  const { party, ann } = threeInLine();
  party.feed({ type: 'let-phones-join', on: false });
  expect(party.scan().join('Di').view.state).toEqual({ is: 'shut' });
  expect([ann.turn, names(party).length]).toEqual([expect.any(String), 3]);
});

describe('a move', () => {
  test('counts once when it is sent twice, and never for the next game', () => {
    const { party, ann, ben } = threeInLine();
    const { turn } = ann;
    for (const move of ['rock', 'paper']) ann.play(move, turn);
    ben.play('scissors');
    for (const pause of [0, 3000]) {
      party.wait(pause);
      for (const phone of [ann, ben]) phone.play('paper', turn);
    }
    expect(party.entries('game')).toMatchObject([{ game: { mine: 'rock', theirs: 'scissors' } }]);
    expect([ann.turn === turn, ann.turn]).toEqual([false, ben.turn]);
  });

  test('needs nothing more from its phone, and is shown to nobody else', () => {
    const { party, ann, ben, cy } = threeInLine();
    ann.play('scissors');
    ann.lock();
    expect(JSON.stringify([ben.view, cy.view, party.view])).not.toContain('scissors');
    party.wait(19_000);
    ben.play('rock');
    expect(party.entries('game')).toHaveLength(1);
  });

  test('that comes after the clock ran out does not count for the next game', () => {
    const { party, ann, ben } = threeInLine();
    const { turn } = ben;
    ann.play('scissors');
    party.wait(20_000);
    ben.play('rock', turn);
    ann.play('paper');
    expect([party.entries('late').length, party.entries('game').length]).toEqual([1, 0]);
    expect(ben.view.table).toMatchObject({ late: 'right', onCards: null });
  });
});

describe('the move clock', () => {
  const match = (party) => party.view.matches.at(-1);

  test('is counted down on both screens, and costs one game each time', () => {
    const { party, ann, ben } = threeInLine();
    party.wait(4950);
    ann.play('rock');
    expect([Math.round(ben.view.clock.leftMs / 1000), match(party).seconds]).toEqual([15, 16]);
    party.wait(15_100);
    expect([match(party).wins, match(party).seconds]).toEqual([{ left: 1, right: 0 }, 20]);
    ann.play('rock');
    party.wait(20_000);
    expect(party.told('match-ended')).toMatchObject([{ winner: 'Ann', score: { mine: 2 } }]);
  });

  test('that both let run out holds the match, until one is back', () => {
    const { party, ann, ben } = threeInLine();
    party.wait(600_000);
    expect([match(party).isStalled, ben.view.clock]).toEqual([true, 'run-out']);
    expect(party.entries('late')).toEqual([]);
    ann.play('rock');
    expect([match(party).isStalled, ben.view.clock]).toEqual([false, { leftMs: 20_000 }]);
  });

  test('that both let run out is told while another match has the stage', () => {
    const party = new Party().people('Mia');
    party.guests('Ann', 'Ben', 'Cy');
    party.start('knockout', 9).feed({ type: 'next-match' });
    party.wait(21_000);
    const { onStage, heldUp } = party.view;
    expect(heldUp).toMatchObject([{ number: 3 - onStage.number, isStalled: true }]);
  });

  test.each([
    ['with two entrants', (party) => remove(party, 'Cy')],
    ['when it is not ticked', (party) => party.feed({ type: 'move-clock', on: false })],
  ])('does not run %s', (_when, act) => {
    const { party, ann, ben } = threeInLine();
    ann.play('rock');
    act(party);
    party.wait(600_000);
    expect([party.entries('late'), ben.view.clock]).toEqual([[], null]);
  });

  test.each([
    ['a pause', (party) => party.feed({ type: 'pause' })],
    ['being put aside', (party) => party.feed({ type: 'leave-hall' })],
    ['a restart', (party) => party.restart()],
  ])('is full after %s, and the same game is asked for', (_what, stop) => {
    const { party, ann, ben } = threeInLine();
    const { turn } = ben;
    ann.play('rock');
    party.wait(19_000);
    stop(party);
    party.wait(600_000);
    party.feed({ type: 'resume' });
    party.wait(5);
    expect([party.entries('late'), ben.turn]).toEqual([[], turn]);
    expect(ben.view.clock.leftMs).toBeGreaterThan(19_990);
  });
});

test('a guest whose opponent is removed is shown the walkover', () => {
  const { party, ann } = threeInLine();
  remove(party, 'Ben');
  expect(ann.view.table).toMatchObject({ phase: 'over', winner: 'right', isWalkover: true });
});

test('a guest’s program that gives up loses its match', () => {
  const party = new Party().computers(1);
  party.guests();
  const bot = party.scan().join('Bot', true);
  party.start();
  bot.resign();
  expect(bot.view.state).toEqual({ is: 'over', champion: 'random', place: 2 });
});

test('one who comes after the draw watches, and is in the next', () => {
  const party = new Party();
  party.guests('Ann', 'Ben');
  const late = party.start().scan().join('Cy');
  expect([late.view.state, party.view.watching]).toEqual([{ is: 'watching', why: 'late' }, ['Cy']]);
  expect(whoIsOn(late).sort()).toEqual(['Ann', 'Ben']);
  party.playUntil();
  expect(names(party.start()).sort()).toEqual(['Ann', 'Ben', 'Cy']);
});

test('one who is out follows the one who beat them, and then the final', () => {
  const party = new Party();
  const phones = party.guests(...'ABCDEFGH');
  party.start('knockout', 1);
  const phoneOf = (name) => phones.find(({ view }) => view.name === name);
  const watcher = phoneOf(party.view.matches[0].names.right);
  for (const [numbers, winner, next] of [
    [[1, 2, 3, 4], 'left', 5],
    [[5, 6], 'right', 7],
  ]) {
    for (const { number, names } of party.view.matches) {
      for (const [side, name] of numbers.includes(number) ? Object.entries(names) : [])
        phoneOf(name).play(side === winner ? 'paper' : 'rock');
    }
    party.wait(8000);
    const { names } = party.view.onStage ?? party.view.matches[next - 1];
    expect(watcher.view.state).toEqual({ is: 'watching', why: 'out' });
    expect(whoIsOn(watcher)).toEqual([names.left, names.right]);
  }
});

test.each([3, 999])(
  'a final of computers is followed too, in a few views: best of %i',
  (bestOf) => {
    const party = new Party().computers(2);
    party.guests();
    party.feed({ type: 'start-tournament', format: 'knockout', bestOf });
    const views = [];
    const watcher = party.scan();
    watcher.onView = (view) => view.table && views.push(view.table.gameCount);
    watcher.join('Ann');
    party.wait(60_000);
    expect(views.length).toBeGreaterThan(2);
    expect(views.length).toBeLessThan(30);
  },
);

describe('Play a phone', () => {
  function withPhone() {
    const party = new Party().people('Ann', 'Ben');
    party.feed({ type: 'play-phone', bestOf: 1 });
    party.wait(5);
    return { party, phone: party.scan().join('Cy') };
  }

  test('starts with the first guest, and goes on match after match', () => {
    const { party, phone } = withPhone();
    expect([party.view.queue, party.scan().view.state.is]).toEqual([['Host', 'Cy'], 'shut']);
    party.playUntil(() => party.told('match-ended').length === 3);
    for (const type of ['end-tournament', 'change-players']) party.feed({ type });
    expect([phone.view.state.is, names(party)]).toEqual(['closed', ['Ann', 'Ben']]);
  });

  test('is the same after a restart, and the people of the last tournament are kept', () => {
    const { party } = withPhone();
    party.restart();
    expect(party.view).toMatchObject({ isForTwo: true, queue: ['Host', 'Cy'] });
    expect(party.saved.players).toEqual(['Ann', 'Ben']);
  });

  test('takes one other phone in the place of one that is removed', () => {
    const { party } = withPhone();
    remove(party, 'Cy');
    party.guests('Di');
    expect([party.view.queue, party.scan().view.state.is]).toEqual([['Host', 'Di'], 'shut']);
  });

  test('gives its one seat back under any name, and then takes no more phones', () => {
    const { party, phone } = withPhone();
    phone.lock();
    const [other] = party.guests('Cyril');
    party.feed({ type: 'answer-knock', seat: other.seat, letIn: true });
    expect([party.view.isForTwo, other.view.name]).toEqual([true, 'Cy']);
    expect(party.scan().view.state.is).toBe('shut');
  });

  test('is an ordinary queue once a third has joined', () => {
    const { party } = withPhone();
    expect(party.people('Di').view).toMatchObject({ isForTwo: false, queue: ['Host', 'Cy', 'Di'] });
  });
});
