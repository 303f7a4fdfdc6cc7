import { decode } from '@arrow-exodus/codec';
import { masterChapters } from '@arrow-exodus/levels/masters';
import { pictureChapters } from '@arrow-exodus/levels/pictures';
import { expect, test } from '@playwright/test';
import { button, openCheatConsole, piece, seedSave, winCard, winLevel } from './player';

const link = (page, name) => page.getByRole('link', { name });
const [picture, nextPicture] = pictureChapters()[0].levels;

test('a save from before Masters plays them, and each new rule has its tutorial', async ({
  page,
}) => {
  await seedSave(page, { stars: { flight: { old: 3 }, dial: {} } });
  await page.goto('./');
  await link(page, 'Masters Stars: 0 of 144').click();
  await link(page, /^1-1 /).click();
  await expect(page.locator('.lesson')).toContainText('One-use tiles');
  await winLevel(page, decode(masterChapters()[0].levels[0].code));
  await expect(winCard(page)).toContainText('+15 stardust');

  await page.goto('./#/');
  await page.reload();
  await expect(link(page, 'Masters Stars: 3 of')).toBeVisible();
  await expect(link(page, 'Flight Stars: 3 of')).toBeVisible();
  await expect(page.locator('.continue')).toHaveAttribute('href', '#/masters/1-2');

  const tutorials = { 'M2-1': 'Gates and keys', 'M2-2': 'Shutters', 'M3-1': 'Sliders' };
  for (const [name, lesson] of Object.entries(tutorials)) {
    await openCheatConsole(page);
    await page.getByLabel('Go to level').fill(name);
    await page.keyboard.press('Enter');
    await expect(page.locator('.lesson')).toContainText(lesson);
  }
});

test('a picture counts down, and is shown whole once it is cleared', async ({ page }) => {
  const level = decode(picture.code);
  await page.goto('./#/pictures');
  await link(page, picture.title.en).click();
  await expect(page.locator('.status-count')).toHaveText(`${level.arrows.length} left`);
  await winLevel(page, level);
  await expect(winCard(page).getByRole('img', { name: picture.title.en })).toBeVisible();
  await link(page, 'Next level').click();
  await expect(page.getByRole('heading', { name: nextPicture.title.en })).toBeVisible();
});

test('pictures are drawn in lines and the rest in tiles, until the player chooses', async ({
  page,
}) => {
  async function looks(address) {
    await page.goto(`./#${address}`);
    await page.reload();
    await expect(piece(page, 0)).toBeVisible();
    await button(page, 'More').click();
    const drawn = {};
    for (const look of ['Auto', 'Tiles', 'Lines', 'Auto']) {
      await page.getByLabel(look).check();
      drawn[look] = await page.locator('[data-piece="0"]').first().innerHTML();
    }
    expect(drawn.Tiles).not.toBe(drawn.Lines);
    return drawn;
  }
  const ofPicture = await looks('/pictures/1-1');
  expect(ofPicture.Auto).toBe(ofPicture.Lines);
  const ofFlight = await looks('/flight/1-1');
  expect(ofFlight.Auto).toBe(ofFlight.Tiles);
});

test('a set that does not load leaves the home page working', async ({ page }) => {
  await page.goto('./#/masters/1-1');
  await expect(piece(page, 0)).toBeVisible();
  await page.route('**/masters-*.js', (route) => route.abort());
  await page.goto('./#/');
  await page.reload();
  await expect(page.locator('.continue')).toHaveAttribute('href', '#/flight/1-1');
  await link(page, /^Masters/).click();
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(link(page, /^1-1 /)).toBeVisible();
});
