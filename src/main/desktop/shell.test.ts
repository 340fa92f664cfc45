// The shell with the real runtime, whose radio keeps to loopback.
import { randomBytes, randomInt } from 'node:crypto';
import { expect, onTestFinished, test, vi } from 'vitest';
import { say } from '../../locales/say';
import { History } from '../storage/history';
import { Identity } from '../storage/identity';
import { SettingsStore } from '../storage/settings';
import { TestFolder } from '../../../test/support/test-folder';
import { CommandQueue } from './command-queue';
import { Shell } from './shell';

const KEY = '000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f';
const ADDRESS = '0014.4F01.EEDD.883D';

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

function start(flags, saved = {}, spoil = () => {}) {
  const profile = new TestFolder({ 'settings.json': JSON.stringify({ name: 'Saved', ...saved }) });
  spoil(profile);
  const folder = profile.open();
  const app = { profile, commands: [], saved: () => JSON.parse(profile.files()['settings.json']) };
  app.history = new History(folder, () => 0);
  app.shell = new Shell({
    flags: { interface: 'lo', port: randomInt(30_000, 32_000), ...flags },
    identity: new Identity(folder, randomBytes),
    settings: new SettingsStore(folder, () => 'Clever Otter'),
    history: app.history,
    notices: profile.board,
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
  return Object.assign(inviter, { peer: invitee });
}

function playRock({ shell }) {
  shell.dispatch({ type: 'choose', move: 'rock' });
  shell.dispatch({ type: 'sw1' });
}

async function winGames(app, count) {
  for (const { shell } of [app, app.peer])
    shell.dispatch({ type: 'change-settings', settings: { quickPlay: true } });
  for (let game = 0; game < count; game++) {
    const played = app.view.play.gameCount + 1;
    app.shell.dispatch({ type: 'play', move: 'rock' });
    app.peer.shell.dispatch({ type: 'play', move: 'scissors' });
    for (const each of [app, app.peer])
      await eventually(() => expect(each.view.play.gameCount).toBe(played));
  }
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
  await app.shell.clear();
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
  expect(app.view).toMatchObject({ radio: { addressError: null, outgoing: null }, notices: [] });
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
  await app.shell.clear();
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

const ALL = { offset: 0, limit: 9 };

test('what was cleared in mid-match stays cleared when the other player leaves', async () => {
  const app = await pair();
  await winGames(app, 2);
  expect(await app.shell.clear()).toEqual({ ok: true, value: null });
  expect([app.view.play.score, app.shell.radioLog()]).toEqual([{ mine: 2, theirs: 0 }, []]);
  app.peer.shell.dispatch({ type: 'leave' });
  await eventually(() => expect(app.view.radio.ending).not.toBeNull());
  expect(app.profile.files()).not.toHaveProperty(['history.jsonl']);
  await app.shell.clear();
  expect(app.view.radio.ending).toBeNull();
});

test('the rest of a match that was cleared is kept, and given no false result', async () => {
  const app = await pair();
  await winGames(app, 2);
  await app.shell.clear();
  await winGames(app, 1);
  expect(app.view.play.score).toEqual({ mine: 3, theirs: 0 });
  expect(await app.history.matches(ALL)).toMatchObject([{ gameCount: 1, result: 'free-play' }]);
  expect(await app.history.records()).toMatchObject([{ matches: { mine: 0, theirs: 0 } }]);
});

test('Clear takes two players’ names and their finished match', async () => {
  const app = start({}, { leftName: 'Ann', rightName: 'Bob' });
  app.shell.dispatch({ type: 'two-players', bestOf: 1, left: 'Ann', right: 'Bob' });
  app.shell.dispatch({ type: 'play', move: 'rock', side: 'left' });
  app.shell.dispatch({ type: 'play', move: 'paper', side: 'right' });
  await app.shell.clear();
  expect(JSON.stringify([app.view, app.profile.files()])).not.toMatch(/Ann|Bob/);
});

test('a Clear that leaves a name says that it failed', async () => {
  const app = start({}, { leftName: 'Ann' });
  playRock(app);
  app.profile.failWith('ENOSPC');
  expect(say(...(await app.shell.clear()).error)).toMatch(/failed.*The disk is full/);
  expect((await app.history.overview()).gameCount).toBe(0);
});

test('a key and settings that could not be read at the start are taken up when they can', async () => {
  const app = start({}, { sound: false }, (profile) => {
    profile.write('identity.json', JSON.stringify({ privateKey: KEY }));
    profile.disk.readFileSync = () => {
      throw Object.assign(new Error('locked'), { code: 'EBUSY' });
    };
  });
  expect(app.view.address).not.toBe(ADDRESS);
  expect(app.profile.notices).toEqual([
    expect.stringMatching(/^identity.json.*temporary SPOT address/),
    expect.stringMatching(/^settings.json cannot be read/),
  ]);
  app.shell.dispatch({ type: 'change-settings', settings: { theme: 'dark' } });
  app.profile.mend();
  const settings = { name: 'Saved', sound: false, theme: 'dark' };
  await eventually(() =>
    expect(app.view).toMatchObject({ address: ADDRESS, settings, notices: [] }),
  );
  expect(app.saved()).toMatchObject(settings);
});
