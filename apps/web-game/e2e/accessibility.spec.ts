import { expect, test } from '@playwright/test';
import { DIAL_STANDOFF, ONE_WALL, SPARE_LEFT, SPARE_RIGHT, TOP } from './boards';
import {
  button,
  expectAccessible,
  note,
  openCheatConsole,
  openGrid,
  play,
  winCard,
  winLevel,
} from './player';

const PAGES = {
  '/': 'Arrow Exodus',
  '/flight': 'Flight',
  '/pictures': 'Pictures',
  '/endless': 'Endless',
  '/daily': 'Making a level…',
  '/dailies': 'Past dailies',
  '/rules': 'How to play',
  '/settings': 'Settings',
  'AEX1:oops': 'This link does not open a level',
};

const LOOKS = [
  { colorScheme: 'light', viewport: { width: 360, height: 640 } },
  { colorScheme: 'dark', viewport: { width: 640, height: 360 } },
];

async function check(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const look of LOOKS) {
  test.describe(`${look.colorScheme} theme`, () => {
    test.use(look);

    test('every page passes axe and fits a phone', async ({ page }) => {
      await page.route('**/generator.worker*', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: '' }),
      );
      for (const [hash, heading] of Object.entries(PAGES)) {
        await page.goto(`./#${hash}`);
        await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
        await check(page);
      }
    });

    test('so does every moment of play', async ({ page }) => {
      await openGrid(page, DIAL_STANDOFF);
      await check(page);
      const level = await openGrid(page, ONE_WALL);
      const openers = [
        () => button(page, 'Hint').click(),
        () => button(page, 'More').click(),
        () => openCheatConsole(page),
      ];
      for (const open of openers) {
        await open();
        await expect(page.getByRole('dialog')).toBeVisible();
        await check(page);
        await page.keyboard.press('Escape');
      }

      await play(page, [TOP, SPARE_LEFT, SPARE_RIGHT]);
      await expect(note(page)).toContainText('lost the level');
      await check(page);
      await button(page, 'Restart').click();
      await winLevel(page, level);
      await expect(winCard(page).getByRole('figure')).toBeVisible();
      await check(page);
    });
  });
}
