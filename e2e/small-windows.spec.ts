// What invitations and the radio log may cover when room is short.
import type { Page } from '@playwright/test';
import { HeadlessSpot } from '../test/support/headless-spot';
import { send, viewOf } from './bridge';
import { expect, test } from './fixture';
import { button, expectLink, keys, ready, rushMatch, shrink } from './player';

const NAME = 'Wolfgang Amadeus Mozart-Walküre';
const GAME = '[data-led], .stage button, .verdict, .playing-card, [data-testid="final-record"]';

/** Those of `under` that one of `over` overlaps, or that reach outside the window. */
function covered(page: Page, over: string, under: string) {
  return page.evaluate(
    ([over, under]) => {
      const covers = [...document.querySelectorAll(over)].map((it) => it.getBoundingClientRect());
      const all = [...document.querySelectorAll(under)];
      if (covers.length === 0 || all.length === 0) return ['nothing was found'];
      const hidden = all.filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const overlaps = (box) =>
          left < box.right && box.left < right && top < box.bottom && box.top < bottom;
        const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        return isOutside || covers.some(overlaps);
      });
      return hidden.map((it) => it.outerHTML.slice(0, 100));
    },
    [over, under],
  );
}

for (const [title, width, height, zoom] of [
  ['640 by 480', 640, 480, 1],
  ['the default window', 1100, 740, 1],
  ['the default window at 200%', 1100, 740, 2],
  ['a tall window', 700, 1000, 1],
] as const) {
  test(`in ${title}, an invitation and the radio log leave the game in sight`, async ({
    start,
  }) => {
    const spot = await start({ flags: ['--lan', '--lang=de'] });
    const page = await ready(spot);
    await shrink(spot, width, height, zoom);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const expectInSight = async () => {
      expect(await covered(page, '.dock.asks', GAME)).toEqual([]);
      expect(await covered(page, '.stage button', '.dock button, .dock b')).toEqual([]);
    };

    const bo = new HeadlessSpot({ name: NAME, interfaceName: 'lo' });
    try {
      bo.switchOn();
      await button(page, 'Funkprotokoll').click();
      await page.locator('#log-title').waitFor();
      const name = await page.getByRole('listitem').getByTitle(NAME).boundingBox();
      expect(name.width).toBeGreaterThan(100);
      await button(page, 'Funkprotokoll').click();

      await expect.poll(() => bo.view().radio.nearby.length).toBe(1);
      bo.dispatch({ type: 'invite', id: bo.view().radio.nearby[0].id, bestOf: null });
      await page.locator('#invitation').waitFor();
      await send(
        page,
        { type: 'change-settings', settings: { quickPlay: true } },
        { type: 'play-computer', opponent: 'random', bestOf: 1 },
      );
      await expect(page.getByRole('application')).toBeFocused();
      await page.locator('.stage').waitFor();
      await expectInSight();
      await rushMatch(page);
      await expectInSight();

      await send(page, { type: 'two-players', left: 'Ann', right: 'Cy', bestOf: 3 });
      await page.getByTestId('right-spot').waitFor();
      await keys(page, 'a', 'k');
      await page.locator('.verdict').waitFor();
      await expectInSight();
      await button(page, 'Funkprotokoll').click();
      await expectInSight();

      const { id } = (await viewOf(page)).radio.incoming;
      await send(page, { type: 'answer', id, answer: 'accept' });
      await expectLink('paired', page);
      expect(await covered(page, '.playing-card', '.wins')).toEqual([]);
    } finally {
      await bo.stop();
    }
  });
}
