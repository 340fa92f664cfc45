// The phone's page and the real server, with the test in the referee's place.
import { test as base, expect, type Page } from '@playwright/test';
import { guestViews } from '../test/support/guest-views';
import { Chromium } from '../test/support/network/chromium';
import { canBuildSites, NEEDS } from '../test/support/network/site';
import { ScriptedHost } from '../test/support/scripted-host';
import { audit } from './audit';
import { button, status } from './contract';

const views = guestViews(['Ann', 'Bo', 'Cy', 'Dee', 'Eli']);
const longViews = guestViews([
  'Wolfgang Amadeus Mozart-Walküre',
  'W'.repeat(32),
  'Maximiliane von Hohenzollern-Sig',
  'محمد عبد الرحمن بن خالد آل سعود',
  'W'.repeat(16),
]);

/* eslint-disable no-empty-pattern -- Playwright reads what a fixture needs from its first parameter */
const test = base.extend<{ host: ScriptedHost; phones: Chromium }, { chromium: Chromium }>({
  host: async ({}, use) => {
    const host = new ScriptedHost(views.outside);
    await use(host);
    await host.close();
  },
  chromium: [
    async ({}, use) => {
      const chromium = await Chromium.start();
      await use(chromium);
      await chromium.close();
    },
    { scope: 'worker' },
  ],
  phones: async ({ chromium }, use) => {
    await use(chromium);
    await chromium.putAway();
  },
});
// In one worker, which starts one browser.
test.describe.configure({ mode: 'default' });
test.skip(!canBuildSites(), `It needs ${NEEDS}.`);

async function visit(page: Page, host: ScriptedHost) {
  page.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await page.goto(await host.url);
  await page.locator('[data-link=live]').waitFor();
  return page;
}

/** Shows a view that looks unlike the last, and waits until it is drawn. */
async function show(page: Page, host: ScriptedHost, view) {
  const look = () => page.evaluate(() => document.querySelector('main').textContent);
  const before = await look();
  host.show(view);
  await expect.poll(look, { intervals: [20] }).not.toBe(before);
}

async function stopTime(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
}

const leds = (page: Page) =>
  page.$$eval('[data-led]', (all) => all.map((led) => led.dataset.color[0]).join(''));
const eventsOf = (host: ScriptedHost, type: string) =>
  host.events.filter((event) => event.type === type);

/** The parts that reach outside the screen or over each other, and the keys too small for a thumb. */
function flaws(page: Page) {
  return page.evaluate(() => {
    const PARTS =
      'p:not(.case *), .seat > b, .playing-card, .case, button, input, table, [role=timer]';
    const parts = [...document.querySelectorAll(PARTS)].map((element) => ({
      name: element.textContent.trim().slice(0, 30) || element.className,
      element,
      box: element.getBoundingClientRect(),
    }));
    const found = [];
    for (const [index, { name, element, box }] of parts.entries()) {
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        found.push(`${name} is outside`);
      if (element.matches('p, button') && element.scrollWidth > element.clientWidth + 1)
        found.push(`${name} is too wide`);
      if (element.matches('button, input') && Math.min(box.width, box.height) < 44)
        found.push(`${name} is small`);
      for (const other of parts.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) found.push(`${name} is over ${other.name}`);
      }
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('It scrolls');
    return found;
  });
}

test('every screen fits either way up, in German with the longest names', async ({
  host,
  phones,
}) => {
  const phone = await visit(await phones.phone({ locale: 'de-AT', reducedMotion: 'reduce' }), host);
  await expect(phone.locator('html')).toHaveAttribute('lang', 'de');
  await phone.evaluate(() => document.fonts.ready);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [430, 932],
    [932, 430],
  ]) {
    await phone.setViewportSize({ width, height });
    for (const [name, view] of Object.entries(longViews).reverse()) {
      // The last view ends the link.
      if (name === 'closed') continue;
      await show(phone, host, view);
      expect.soft(await flaws(phone), `${name} at ${width}×${height}`).toEqual([]);
    }
  }
  await show(phone, host, longViews.closed);
  expect(await flaws(phone)).toEqual([]);
});

test('axe finds nothing', async ({ host, phones }) => {
  const phone = await visit(await phones.phone(), host);
  const SCREENS = 'refused bye awaited lost tied again matchWon champion';
  for (const name of SCREENS.split(' ')) {
    await show(phone, host, views[name]);
    await audit(phone, name);
  }
});

test('a phone loads one language, and less than 120 kB in all', async ({ host, phones }) => {
  const phone = await phones.phone({ locale: 'ja' });
  const loads = [];
  phone.on('requestfinished', (request) => request.method() === 'GET' && loads.push(request));
  await visit(phone, host);
  await expect(button(phone, '参加する')).toBeVisible();
  await expect.poll(() => loads.some((each) => each.url().endsWith('.woff2'))).toBe(true);

  // A header asks for the language, so it may be there before the page itself.
  const parts = loads.filter((each) => !each.isNavigationRequest());
  expect(loads.length - parts.length).toBe(1);
  const files = parts.map((each) => each.url().split('/').pop());
  expect(files.filter((file) => !file.startsWith('page'))).toEqual(['ja.js']);
  const sizes = await Promise.all(loads.map((each) => each.sizes()));
  const bytes = sizes.reduce((sum, it) => sum + it.responseHeadersSize + it.responseBodySize, 0);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(120_000);

  // Safari has had these only since 2023 and 2024.
  const sheet = await loads.find((each) => each.url().endsWith('.css')).response();
  expect(await sheet.text()).not.toMatch(/light-dark\(|&|\(\w[\w-]*\s*[<>]/);
});

test('Join can be pressed before the rest of the page has come', async ({ host, phones }) => {
  const phone = await phones.phone();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await phone.route('**/page-guest-client.js', (route) => held.then(() => route.continue()));
  await phone.goto(await host.url, { waitUntil: 'commit' });
  await phone.getByLabel('Your name').fill('Ann');
  await button(phone, 'Join').tap();
  await expect(phone.getByRole('alert').first()).toHaveText('Connecting…');
  release();
  await expect.poll(() => eventsOf(host, 'guest-join')).toMatchObject([{ name: 'Ann' }]);
});

test('one tap seals the card before the host answers, and a second does nothing', async ({
  host,
  phones,
}) => {
  host.show(views.again);
  const phone = await visit(await phones.phone(), host);
  await button(phone, 'Play paper').tap();
  await expect(phone.getByTestId('right-card')).toHaveAttribute('data-state', 'sealed');
  await expect(phone.getByTestId('left-card')).toHaveAttribute('data-state', 'empty');
  expect(await leds(phone)).toBe('ooobbggo');
  await button(phone, 'Play rock').tap({ force: true });
  await expect(status(phone)).toHaveText('Waiting for Bo Your move is paper', {
    useInnerText: true,
  });
  await expect
    .poll(() => eventsOf(host, 'guest-move'))
    .toMatchObject([{ turn: '2', move: 'paper' }]);

  await show(phone, host, views.called);
  await expect(phone.getByTestId('right-card')).toHaveAttribute('data-state', 'empty');
});

test('L3 blinks while you are awaited, and a result blinks five times', async ({
  host,
  phones,
}) => {
  const phone = await phones.phone();
  await phone.clock.install();
  await stopTime(await visit(phone, host));
  async function beats(count: number) {
    const seen = [await leds(phone)];
    while (seen.length < count) seen.push(await phone.clock.runFor(250).then(() => leds(phone)));
    return seen;
  }

  await show(phone, host, views.awaited);
  expect(await beats(3)).toEqual(['oooobooo', 'ooobbooo', 'oooobooo']);
  await phone.emulateMedia({ reducedMotion: 'reduce' });
  await expect(phone.getByRole('img', { name: 'L3 blue, ringed' })).toBeVisible();
  expect(await beats(2)).toEqual(['ooobbooo', 'ooobbooo']);

  const [DARK, LIT] = ['rooooggo', 'rooggggo'];
  await show(phone, host, views.turning);
  expect(await beats(4)).toEqual([DARK, LIT, DARK, LIT]);
  await expect(status(phone)).toBeEmpty();
  await show(phone, host, views.won);
  expect(await beats(9)).toEqual([LIT, DARK, LIT, DARK, LIT, DARK, LIT, LIT, LIT]);
  await expect(phone.getByTestId('score')).toHaveText('1-0');
  await expect(phone.getByRole('main')).toHaveCSS('background-color', 'rgb(53, 221, 114)');
});

test('the move clock is right, whatever the date is and becomes', async ({ host, phones }) => {
  const phone = await phones.phone();
  await phone.clock.install({ time: '2001-01-01' });
  await stopTime(await visit(phone, host));
  await show(phone, host, views.called);
  await expect(phone.getByRole('timer')).toHaveText('20');
  await phone.clock.setSystemTime('2031-01-01');
  await phone.clock.runFor(3000);
  await expect(phone.getByRole('timer')).toHaveText('17');
});

test('a guest is called once, with a sound and a buzz', async ({ host, phones }) => {
  const phone = await phones.phone();
  await phone.addInitScript(() => {
    const heard = (window.heard = []);
    navigator.vibrate = (pattern) => heard.push(`buzz ${pattern.length}`);
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.push('note');
  });
  host.show(views.bye);
  await visit(phone, host);
  const heard = async () => [...new Set(await phone.evaluate(() => window.heard.splice(0)))];
  await show(phone, host, views.following);
  expect(await heard()).toEqual([]);
  await show(phone, host, views.called);
  expect(await heard()).toEqual(['note', 'buzz 5']);
  await show(phone, host, views.sealed);
  expect(await heard()).toEqual([]);
});

test('a reload and a second tab keep the seat, and a reload does without storage', async ({
  host,
  phones,
}) => {
  const seats = () => new Set(eventsOf(host, 'guest-arrived').map(({ seat }) => seat)).size;
  const first = await visit(await phones.phone(), host);
  await visit(await first.context().newPage(), host);
  expect(seats()).toBe(1);

  const strict = await phones.phone();
  await strict.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    }),
  );
  await visit(strict, host);
  await strict.reload();
  await strict.locator('[data-link=live]').waitFor();
  expect(seats()).toBe(2);
});

test('the podium stays when the host closes', async ({ host, phones }) => {
  host.show(views.champion);
  const phone = await visit(await phones.phone(), host);
  host.show(views.closed);
  await phone.locator('[data-link=closed]').waitFor();
  await expect(phone.getByTestId('champion')).toHaveText('Ann wins the tournament');
  await expect(phone.getByTestId('final-record')).toHaveText('You won 2-1');
});

test('a closed podium fits too, in German with the longest names', async ({ host, phones }) => {
  host.show(longViews.third);
  const phone = await visit(await phones.phone({ locale: 'de', reducedMotion: 'reduce' }), host);
  await show(phone, host, longViews.closed);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await phone.setViewportSize({ width, height });
    expect(await flaws(phone)).toEqual([]);
  }
});

test('a host that has gone leaves the standings, and may still return', async ({
  host,
  phones,
}) => {
  const phone = await phones.phone();
  await phone.clock.install();
  host.show(views.called);
  await visit(phone, host);
  await host.close();
  await expect(phone.getByRole('alert')).toHaveText('No signal. Trying again…');
  await button(phone, 'Play rock').tap();
  await phone.clock.fastForward(31_000);
  await expect(status(phone)).toContainText('The host has gone');
  await expect(phone.getByTestId('standing')).toHaveText([/Ann/, /Bo/, /Cy/, /Dee/, /Eli/]);

  const again = new ScriptedHost(views.called, host.saved);
  try {
    await expect(status(phone)).toContainText('Waiting for Bo');
    await expect.poll(() => eventsOf(again, 'guest-move')).toMatchObject([{ move: 'rock' }]);
  } finally {
    await again.close();
  }
});
