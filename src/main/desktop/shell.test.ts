// The shell with the real runtime, whose radio keeps to loopback.
import { randomBytes, randomInt } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { say } from '../../locales/say';
import { History } from '../storage/history';
import { SettingsStore } from '../storage/settings';
import { TestFolder } from '../storage/test-folder';
import { CommandQueue } from './command-queue';
import { Notices } from './notices';
import { Shell } from './shell';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

function start(flags, saved = {}) {
  const profile = new TestFolder({ 'settings.json': JSON.stringify({ name: 'Saved', ...saved }) });
  const folder = profile.open();
  const app = { commands: [], saved: () => JSON.parse(profile.files()['settings.json']) };
  app.history = new History(folder, () => 0);
  app.shell = new Shell({
    flags: { interface: 'lo', port: randomInt(30_000, 32_000), ...flags },
    privateKey: randomBytes(32),
    settings: new SettingsStore(folder, () => 'Clever Otter'),
    history: app.history,
    notices: new Notices(),
    desktop: {
      show: (view) => (app.view = view),
      command: (command) => app.commands.push(command),
      attention() {},
    },
  });
  onTestFinished(() => app.shell.stop());
  return app;
}

async function pair() {
  const invitee = start({ lan: true, name: 'Bo' });
  await eventually(() => expect(invitee.view.radio.ips).toHaveLength(1));
  const inviter = start({ connect: invitee.view.radio.ips[0], 'best-of': 5 });
  await eventually(() => expect(invitee.view.radio.incoming).not.toBeNull());
  invitee.shell.dispatch({ type: 'answer', id: invitee.view.radio.incoming.id, answer: 'accept' });
  await eventually(() => expect(inviter.view.radio.link).toBe('paired'));
  return inviter;
}

function playRock({ shell }) {
  shell.dispatch({ type: 'choose', move: 'rock' });
  shell.dispatch({ type: 'sw1' });
}

test.each([
  [{}, null, 'off', []],
  [{ 'best-of': 5 }, 5, 'off', []],
  [{ lan: true }, null, 'searching', [{ open: 'network', offer: null }]],
  [{ lan: true, 'best-of': 5 }, null, 'searching', [{ open: 'network', offer: 5 }]],
])('the flags %j', (flags, bestOf, link, commands) => {
  expect(start(flags)).toMatchObject({ view: { play: { bestOf }, radio: { link } }, commands });
});

test('--connect invites that address to the match of --best-of', async () => {
  expect((await pair()).view.play).toMatchObject({ bestOf: 5, opponent: { name: 'Bo' } });
});

test('"radio on at start" switches it on without opening the panel', () => {
  const app = start({}, { radioAtStart: true });
  expect([app.view.radio.link, app.commands]).toEqual(['searching', []]);
});

test('--name is shown and never saved, until the player types another', () => {
  const app = start({ name: 'Guest' });
  app.shell.dispatch({ type: 'change-settings', settings: { name: 'Guest', sound: false } });
  expect(app.view).toMatchObject({ name: 'Guest', settings: { name: 'Guest' } });
  expect(app.saved()).toMatchObject({ name: 'Saved', sound: false });

  app.shell.dispatch({ type: 'change-settings', settings: { name: 'Typed' } });
  expect([app.view.name, app.saved().name]).toEqual(['Typed', 'Typed']);
});

test('--best-of plays Random, and changes nothing that the dialog remembers', () => {
  const remembered = { bestOf: 9, opponent: 'learner', freePlay: true };
  const app = start({ 'best-of': 5 }, remembered);
  expect(app.view.play).toMatchObject({ bestOf: 5, opponent: { kind: 'random' } });
  expect(app.view.settings).toMatchObject(remembered);
});

test('the learner reads earlier matches from the history, and forgets when that is cleared', async () => {
  const app = start({}, { quickPlay: true });
  const match = { id: 'earlier', opponent: { kind: 'learner' }, bestOf: null };
  for (let game = 0; game < 20; game++) {
    app.history.record({ type: 'game', match, game: { mine: 'rock', theirs: 'rock' } });
  }
  app.shell.dispatch({ type: 'play-computer', bestOf: 9, opponent: 'learner' });
  playRock(app);
  await eventually(() => expect(app.view.play.forecast?.bet).toBe('rock'));
  app.shell.dispatch({ type: 'clear-history' });
  expect((await app.history.overview()).gameCount).toBe(0);
  playRock(app);
  expect(app.view.play.forecast.reason.code).toBe('learner-knew-nothing');
});

test('a second start with --best-of leaves a match that is under way alone', () => {
  const app = start({ 'best-of': 5 });
  const { matchId } = app.view.play;
  app.shell.obey({ 'best-of': 7 });
  expect(app.view.play).toMatchObject({ matchId, bestOf: 5 });
});

test('a second start with --lan changes the offer', () => {
  const app = start({ lan: true });
  app.shell.obey({ lan: true, 'best-of': 7 });
  expect(app.commands.at(-1)).toEqual({ open: 'network', offer: 7 });
});

test('a second start with --connect while paired is refused at once, and only then', async () => {
  const app = await pair();
  app.shell.obey({ connect: '127.0.0.1:30000' });
  expect(say(...app.view.notices[0].sentences)).toContain('You are playing Bo');
  app.shell.dispatch({ type: 'leave' });
  expect(app.view.radio).toMatchObject({ addressError: null, outgoing: null });
});

test('a second start that asks for another port does not switch the radio on', async () => {
  const app = start({});
  app.shell.obey({ lan: true, port: 5000 });
  await eventually(() => expect(say(...app.view.notices[0].sentences)).toContain('--port 5000'));
  expect(app.view.radio.link).toBe('off');
});

test('commands wait for a page, and each is delivered once', () => {
  const queue = new CommandQueue();
  const taken = [];
  const take = ({ open }) => taken.push(open);
  queue.push({ open: 'network' });
  queue.connect(take);
  queue.push({ open: 'history' });
  queue.disconnect();
  queue.push({ open: 'keys' });
  expect(taken).toEqual(['network', 'history']);
  queue.connect(take);
  expect(taken).toEqual(['network', 'history', 'keys']);
});

test('Clear starts free play afresh, so that its score agrees with History', async () => {
  const app = start({});
  playRock(app);
  app.shell.dispatch({ type: 'clear-history' });
  expect(app.view.play.gameCount).toBe(0);
  expect((await app.history.overview()).gameCount).toBe(0);
});

test('the notice of a refused name goes when a good one is taken', () => {
  const app = start({});
  app.shell.keepName('x'.repeat(40));
  app.shell.show();
  expect(app.view.notices).toHaveLength(1);
  app.shell.keepName('Anna');
  expect(app.view).toMatchObject({ name: 'Anna', notices: [] });
});
