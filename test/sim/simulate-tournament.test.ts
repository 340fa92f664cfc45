import { expect, test } from 'vitest';
import { withBug } from './planted-bug';
import { simulateTournament } from './simulate-tournament';

test('a quick set of seeds runs clean, and meets each kind of trouble', () => {
  const runs = Array.from({ length: 40 }, (_, seed) => simulateTournament(seed + 1));
  const met = runs.flatMap((run) => Object.keys(run).filter((name) => run[name] > 0));
  expect(met).toEqual(
    expect.arrayContaining([
      'kills before a line of the history',
      'games lost on the clock',
      'walkovers',
      'lost phones',
      'Clears',
    ]),
  );
});

test('a seed replays exactly', () => {
  expect(simulateTournament(7)).toEqual(simulateTournament(7));
});

test.each([
  {
    bug: 'a late move counts for the next game',
    file: 'tournament/door.ts',
    from: 'bout?.turn !== event.turn',
    to: '!bout',
    verdict: 'not meant for',
  },
  {
    bug: 'a restart forgets the games of a match',
    file: 'tournament/bout.ts',
    from: 'begun?.games ?? []',
    to: '[]',
    verdict: 'does not follow',
  },
  {
    bug: 'phones get their views before the entries are written',
    file: 'tournament/hall.ts',
    from: 'if (this.isOpen) this.save();',
    to: `if (this.isOpen) this.save();
      this.showGuests(now);
      for (const effect of this.later.splice(0)) parts.emit(effect);`,
    verdict: /does not follow|before it/,
  },
  {
    bug: 'the mark is set after the draw is written',
    file: 'tournament/hall.ts',
    from: 'if (this.isOpen) this.save();',
    to: '',
    verdict: /lost the tournament|lost their seat/,
  },
  {
    bug: 'the bracket counts a game before its verdict',
    file: 'tournament/board-view.ts',
    from: 'shownTally(bout.table, now)',
    to: 'bout.table.match.tally',
    verdict: 'before its verdict',
  },
  {
    bug: 'a phone is sent both hands',
    file: 'tournament/guest-view.ts',
    from: 'own ? [own] : []',
    to: 'SIDES',
    verdict: 'shown early',
  },
  {
    bug: 'the move clock runs on in a pause',
    file: 'tournament/referee.ts',
    from: 'bout.rest();',
    to: ';',
    verdict: 'not full',
  },
  {
    bug: 'the loser goes to the front of the queue',
    file: 'tournament/queue.ts',
    from: '[winner, ...others, loser]',
    to: '[winner, loser, ...others]',
    verdict: /out of order|does not follow/,
  },
])('a planted bug is caught: $bug', async ({ verdict, ...bug }) => {
  const planted = await withBug('simulate-tournament.ts', bug);
  expect(() =>
    Array.from({ length: 300 }, (_, seed) => planted.simulateTournament(seed + 1)),
  ).toThrow(verdict);
});
