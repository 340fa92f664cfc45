import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { HeadlessSpot } from '../test/support/headless-spot';
import { startOrca } from '../test/support/orca';
import { send, viewOf } from './bridge';
import { expect, test } from './fixture';
import { afterGame, expectLink, ready } from './player';

const KEY_ECHO = /^(p|return|left control|i)$/i;
const RESULTS = {
  paper: 'You both played paper, so it is a tie and still 0-0.',
  rock: 'Your paper covers their rock, so you take this game and it is 1-0.',
  scissors: 'The computer takes this game, as their scissors cut your paper, and it is 0-1.',
};

const press = (key: string) => execFileSync('xdotool', ['key', key]);

test('Orca says each thing once, in a solo match and in an invitation', async ({ start }) => {
  test.skip(process.platform !== 'linux', 'Orca is the screen reader of Linux.');
  const orca = await startOrca();
  const ann = new HeadlessSpot({ name: 'Ann', interfaceName: 'lo' });
  let heard = 0;
  const news = () => orca.speech().slice(heard);
  /** All that Orca has said since the last call, once it has said this and had time to repeat it. */
  async function listen(until: string) {
    await expect.poll(() => news().join('\n'), { timeout: 30_000 }).toContain(until);
    await sleep(500);
    const said = news();
    heard += said.length;
    return said.filter((words) => !KEY_ECHO.test(words));
  }

  try {
    await listen('Screen reader on.');
    const spot = await start({
      command: [process.execPath, 'bin/spot-rps.js'],
      flags: ['--force-renderer-accessibility', '--best-of', '1'],
      env: orca.env,
    });
    const page = await ready(spot);
    expect(await listen('Finished loading')).toContain('Spot RPS frame.');

    // Thirty ties in a row come once in 10^14 matches.
    for (let game = 1; game <= 30; game++) {
      press('p');
      expect(await listen('paper')).toEqual(['You have chosen paper.']);
      press('Return');
      await expect.poll(async () => (await viewOf(page)).stage.gameCount).toBe(game);
      const { left: theirs } = (await viewOf(page)).stage.onCards;
      if (theirs === 'paper') {
        expect(await listen('tie')).toEqual([RESULTS.paper]);
        await afterGame(page, game);
        continue;
      }
      const record = theirs === 'rock' ? 'You won 1-0' : 'The computer wins 1-0';
      const said = await listen(record);
      expect(said.filter((words) => /this game/.test(words))).toEqual([RESULTS[theirs]]);
      expect(said.filter((words) => words.includes(record))).toHaveLength(1);
      break;
    }

    press('Return');
    // Or Orca would keep R, P and S for itself.
    await listen('Focus mode');
    await send(page, { type: 'radio', on: true });
    ann.switchOn();
    await expect.poll(() => ann.view().radio.nearby.length).toBe(1);
    ann.dispatch({ type: 'invite', id: ann.view().radio.nearby[0].id, bestOf: 3 });
    const invitation = (await listen('Ctrl+I')).join('\n');
    expect(invitation.match(/Ann invites you to best of 3\b/g)).toHaveLength(1);
    press('ctrl+i');
    expect((await listen('Accept')).join('\n')).toContain('You have not played this SPOT before.');
    press('Return');
    await expectLink('paired', page);
    await listen('Best of 3 against Ann.');
    ann.dispatch({ type: 'play', move: 'rock' });
    expect(await listen('confirmed')).toEqual(['Ann has confirmed.']);
    // It aborts if Orca's bus goes first.
    await spot.quit();
  } finally {
    await ann.stop();
    await orca.stop();
  }
});
