// What the window shows when invitations and pairings take an unusual turn.
import { spawnSync } from 'node:child_process';
import { HeadlessSpot } from '../test/support/headless-spot';
import { button, expectLink, faceplate, invite, keys, ready } from './contract';
import { commandLine, expect, test } from './fixture';
import { startMatch } from './player';

const lan = (name: string) => ({ flags: ['--lan', '--name', name] });

function startAgain({ profile }, ...flags: string[]) {
  const [file, ...args] = commandLine({ profile, flags });
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  expect(spawnSync(file, args, { env, timeout: 60_000 }).status).toBe(0);
}

test('a second start, an invitation kept in sight, and a peer that restarts', async ({ start }) => {
  const [first, second] = await Promise.all([start(lan('Ann')), start(lan('Bo'))]);
  const [ann, bo] = [await ready(first), await ready(second)];

  await test.step('--lan --best-of changes the offer of an open panel', async () => {
    await expect(ann.getByRole('checkbox', { name: 'Free play' })).toBeChecked();
    startAgain(first, '--lan', '--best-of', '7');
    await expect(ann.getByLabel('Number of games')).toHaveValue('7');
  });

  await test.step('an invitation stays in sight during a match against the computer', async () => {
    await button(ann, 'Invite Bo').click();
    const code = await bo.getByTestId('pairing-code').textContent();
    await startMatch(ann, 3);
    await expect(ann.getByTestId('pairing-code')).toHaveText(code);
    await expect(button(ann, 'Cancel')).toBeInViewport();
    await expect(
      ann.getByText('If they accept, your match against the computer ends'),
    ).toBeVisible();
    await button(bo, 'Accept').click();
    await expectLink('paired', ann, bo);
  });

  await test.step('--connect while paired is refused at once', async () => {
    startAgain(first, '--connect', '127.0.0.1:27419');
    await expect(ann.getByRole('alert')).toContainText('You are playing Bo');
    await button(ann, 'Dismiss').click();
  });

  await test.step('a peer that was killed is invited again from the notice', async () => {
    await second.kill();
    const again = await ready(start({ ...lan('Bo'), profile: second.profile }));
    await expect(ann.getByRole('alert')).toContainText('Bo has started Spot RPS anew');
    await expect(again.getByRole('listitem').filter({ hasText: 'Ann' })).not.toContainText('Busy');
    await button(ann, 'Invite Bo').click();
    await button(again, 'Accept').click();
    await expectLink('paired', ann, again);
    await expect(faceplate(ann)).toBeFocused();
  });
});

test('a name with 190 accents on one letter draws only inside its own line', async ({ start }) => {
  const tower = `a${'\u0301'.repeat(190)}`;
  const [ann, bo] = await Promise.all([ready(start(lan(tower))), ready(start(lan('Bo')))]);
  await invite(ann, 'Bo', null);
  await expect(bo.getByRole('alert')).toContainText(tower);
  await button(bo, 'Accept').click();
  await expectLink('paired', ann, bo);
  await keys(ann, 'r', '1');
  await button(bo, 'Radio log').click();
  await expect(bo.getByText('invites you.')).toBeVisible();

  const holders = await bo.evaluate((name) => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode()) {
      const { textContent, parentElement } = texts.currentNode;
      const { overflow, display } = getComputedStyle(parentElement);
      if (textContent.includes(name) && !parentElement.closest('.spoken'))
        found.push(overflow !== 'visible' && display !== 'inline');
    }
    return found;
  }, tower);
  expect(holders.length).toBeGreaterThan(3);
  expect(holders).not.toContain(false);
});

test('a --connect that is accepted before the page has loaded goes straight to the game', async ({
  start,
}) => {
  const bo = new HeadlessSpot({ name: 'Bo', interfaceName: 'lo', port: 27433 });
  bo.onView = ({ radio: { incoming } }) => {
    if (!incoming) return;
    queueMicrotask(() => bo.dispatch({ type: 'answer', id: incoming.id, answer: 'accept' }));
  };
  bo.switchOn();
  try {
    const page = await ready(await start({ flags: ['--connect=127.0.0.1:27433'] }));
    await expectLink('paired', page);
    await keys(page, 'p');
    await expect(page.getByTestId('status')).toContainText('Your move is paper');
  } finally {
    await bo.stop();
  }
});
