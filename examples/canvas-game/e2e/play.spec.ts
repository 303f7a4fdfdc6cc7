import { expect, test } from '@playwright/test';

test('a player falls into the trap, learns why, goes back and wins', async ({ page }) => {
  await page.goto('/');
  const canvas = page.locator('canvas');
  const status = page.getByRole('status');
  const cell = (await canvas.boundingBox()).width / 5;
  const tap = (x, y) => canvas.click({ position: { x: (x + 0.5) * cell, y: (y + 0.5) * cell } });

  await tap(3, 1);
  await expect(status).toHaveText('Blocked.');
  await tap(1, 2);
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(status).toContainText('Move 1 lost. The arrow at (2,1) can never leave');
  await page.getByRole('button', { name: 'Undo' }).click();
  for (const [x, y] of [
    [2, 1],
    [3, 2],
    [3, 1],
    [1, 2],
  ])
    await tap(x, y);
  await expect(status).toHaveText('Cleared!');
});
