// Levels on their way into and out of the designer.
import { readFile } from 'node:fs/promises';
import { parseGrid } from '@arrow-exodus/codec';
import { expect, test } from '@playwright/test';
import {
  drag,
  openDesigner,
  openTab,
  panel,
  paste,
  press,
  sharedLevel,
  take,
  verdict,
} from './maker';
import { button, expectAccessible, winLevel } from './player';

test('format 2 is drawn, checked, played, and comes back out of its PNG', async ({ page }) => {
  await openDesigner(page);
  await take(page, '>....\n.....\n.....');
  await press(page, '8');
  await drag(page, '2,0');
  await expect(panel(page)).toContainText('No arrow carries this key');
  await press(page, 'y');
  await drag(page, '0,2');
  await press(page, '7');
  await drag(page, '3,2');
  await openTab(page, 'Board');
  await page.getByRole('checkbox', { name: 'No revisits' }).check();
  await button(page, 'Flip').click();
  const level = await sharedLevel(page);
  expect(level).toEqual(
    parseGrid('....<\n.....\n.W..<\n4,2: key a\n2,0: gate a\none-use: 1,2\nvariant: noRevisit'),
  );
  await expect(verdict(page)).toHaveAttribute('data-status', 'solvable');

  const [picture] = await Promise.all([page.waitForEvent('download'), button(page, 'PNG').click()]);
  await take(page, '>');
  await button(page, 'Import').click();
  const buffer = await readFile(await picture.path());
  await page
    .getByRole('dialog')
    .locator('[type=file]')
    .setInputFiles({ name: 'level.png', mimeType: 'image/png', buffer });
  expect(await sharedLevel(page)).toEqual(level);

  await press(page, 'F6');
  await winLevel(page, level);
});

test('a worker that does not load is not blamed on the level', async ({ page }) => {
  await page.route('**/designer.worker*', (route) => route.abort());
  await openDesigner(page);
  await drag(page, '1,1');
  await expect(panel(page)).toContainText('The solver could not be loaded');
  await openTab(page, 'Generate');
  await button(page, 'Make a whole level').click();
  await expect(panel(page)).toContainText('The generator could not be loaded');
  await paste(page, '>.');
  await expect(page.getByRole('dialog')).toContainText('The reader could not be loaded');
  await page.unrouteAll();
  await button(page, 'Open').click();
  await expect(verdict(page)).toHaveAttribute('data-status', 'solvable');
});

test.describe('on a phone in Chinese', () => {
  test.use({ viewport: { width: 360, height: 700 }, locale: 'zh-CN' });

  test('tools have names, and importing explains itself and asks what it must', async ({
    page,
  }) => {
    await openDesigner(page);
    await expect(page.locator('.tool-name:visible')).toHaveCount(
      await page.getByRole('radio').count(),
    );

    await paste(page, '>.\n..\n1,1: spin');
    await expect(page.locator('.import-fault')).toContainText('注记所指的格子上没有箭头');
    await expect(page.locator('.import-fault')).not.toContainText(/[a-z]{2}/);

    await paste(page, '{"rows": 3, "cols": 3, "arrows": [[[0, 0], [0, 1]]]}');
    await page.getByRole('radio', { name: '行, 列' }).check();
    await page.getByRole('radio', { name: '最后' }).check();
    await expectAccessible(page);
    await button(page, '关卡 1').click();
    expect(await sharedLevel(page, '分享')).toMatchObject({
      arrows: [{ at: [1, 0], dir: 'right' }],
    });

    await take(page, 'https://example.org/game/#/flight/3-7');
    await expect(page.getByLabel('关卡名称')).toHaveValue('3-7');
  });
});
