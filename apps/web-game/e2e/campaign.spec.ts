import { decode } from '@arrow-exodus/codec';
import { dialChapters, flightChapters } from '@arrow-exodus/levels';
import { expect, test } from '@playwright/test';
import { openCheatConsole, piece, winCard, winLevel } from './player';

const link = (page, name) => page.getByRole('link', { name });

for (const [rules, chapters] of Object.entries({
  flight: flightChapters(),
  dial: dialChapters(),
})) {
  test(`wins a level of every ${rules} chapter`, async ({ page }) => {
    for (const { levels } of chapters) {
      const entry = levels.at(-1);
      await page.goto(`./#/${rules}/${entry.name}`);
      await expect(page.getByRole('heading', { name: `Level ${entry.name}` })).toBeVisible();
      await winLevel(page, decode(entry.code));
      await expect(winCard(page).getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
    }
  });
}

test('a newcomer is taught, earns stars and stardust, and opens chapter 2', async ({ page }) => {
  const [first, second] = flightChapters();
  await page.goto('./');
  await link(page, /^Play/).click();
  await expect(page.locator('.lesson')).toContainText('Tap an arrow and it flies');

  for (const entry of first.levels.slice(0, 4)) {
    await expect(page.getByRole('heading', { name: `Level ${entry.name}` })).toBeVisible();
    await winLevel(page, decode(entry.code));
    await expect(winCard(page)).toContainText('+15 stardust');
    await expect(winCard(page).getByRole('figure')).toBeVisible();
    if (entry === first.levels[3]) await expect(winCard(page)).toContainText(second.name.en);
    await link(page, 'Next level').click();
  }

  await page.getByRole('button', { name: 'Back' }).click();
  await expect(link(page, /^1-1 3 of 3 stars/)).toBeVisible();
  await expect(link(page, /^2-1 /)).toBeVisible();
  await expect(link(page, /^3-1 /)).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Level 1-5' })).toBeVisible();
});

test('routes are previewed in chapters 1 and 2 only', async ({ page }) => {
  for (const [name, isShown] of [
    ['2-3', true],
    ['3-3', false],
  ]) {
    await page.goto(`./#/flight/${name}`);
    await expect(page.getByRole('heading', { name })).toBeVisible();
    await piece(page, 0).hover();
    await expect(page.locator('[data-selected="true"]').first()).toBeAttached();
    expect((await page.locator('.route').count()) > 0).toBe(isShown);
  }
});

test('the cheat console works, and a cheated clear sets no record', async ({ page }) => {
  const cheat = async (name) => {
    await openCheatConsole(page);
    await page.getByRole('button', { name }).click();
  };
  await page.goto('./#/flight');
  await expect(link(page, /^1-1 /)).toBeVisible();
  await cheat('Unlock every chapter');
  await page.getByRole('button', { name: 'Add 100 stardust' }).click();
  await page.getByLabel('Go to level').fill('1-1');
  await page.keyboard.press('Enter');

  await expect(piece(page, 0)).toBeVisible();
  await cheat('Show safe moves');
  await expect(page.locator('.mark.tone-safe').first()).toBeAttached();
  await cheat('Play the solution');
  await expect(winCard(page)).toContainText('sets no record');

  await page.goto('./#/flight');
  await expect(link(page, /^1-1 0 of 3 stars/)).toBeVisible();
  await expect(link(page, /^10-1 /)).toBeAttached();
  await expect(page.locator('.top-bar .stardust')).toContainText('130');
});
