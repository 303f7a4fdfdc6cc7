import { decode, formatGrid, parseGrid } from '@arrow-exodus/codec';
import { analyze } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import { drag, openTab, panel, press, sharedLevel, swipe, verdict } from './maker';
import { button, expectAccessible, pause, pieces, winLevel } from './player';

async function winByLinkElsewhere(page, browser, level) {
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(decode(link)).toEqual(level);
  const stranger = await browser.newContext();
  const theirPage = await stranger.newPage();
  await theirPage.goto(link);
  await expect(theirPage.getByRole('heading', { level: 1 })).toHaveText(level.name);
  await winLevel(theirPage, level);
  await stranger.close();
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.beforeEach(async ({ page }) => {
  await page.goto('./#/designer');
  await expect(verdict(page)).toHaveAttribute('data-status', 'blank');
});

test('a flight level goes from a drawn trap to a win in a fresh profile', async ({
  page,
  browser,
}) => {
  await openTab(page, 'Board');
  await button(page, 'Seal the edge').click();
  await drag(page, '6,3', 'right');
  await drag(page, '1,0', 'right');
  await drag(page, '2,3');
  await drag(page, '3,2 3,3');
  await press(page, 's');
  await drag(page, '5,3');
  await press(page, '2');
  await drag(page, '3,3');
  await press(page, 'l');
  await drag(page, '2,5 1,5 1,4');
  const drawn = await sharedLevel(page);
  expect(formatGrid(drawn).split('\n').slice(0, 7)).toEqual([
    '#.#####',
    '#.....#',
    '#..v..#',
    '#.>%.>.',
    '#^....#',
    '#ul...#',
    '#######',
  ]);

  await press(page, 'F5');
  const { freshShare } = analyze(drawn);
  expect(freshShare).toBeGreaterThan(0);
  await expect(panel(page)).toContainText(`Fresh share${Math.round(freshShare * 100)}%`);
  await expectAccessible(page);
  await button(page, 'Step through a solution').click();
  await press(page, 'Enter ArrowRight ArrowRight ArrowRight');
  await expect(page.getByRole('toolbar')).toContainText('The board is clear');

  await press(page, 'p');
  await drag(page, '3,3');
  await openTab(page, 'Generate');
  await button(page, 'Make this harder').click();
  await expect(button(page, 'Apply').first()).toBeVisible();
  // The offers outlast a test play.
  await press(page, 'F6');
  await expect(pieces(page)).toHaveCount(drawn.arrows.length);
  await press(page, 'F6');
  await button(page, 'Apply').first().click();
  await page.getByLabel('Level name').fill('<img src=x> & trap');
  const level = await sharedLevel(page);
  expect(analyze(level).freshShare).toBeGreaterThan(freshShare);
  expect(level.terrain[3][3]).toBe('%');

  await press(page, 'F6');
  await winLevel(page, level);
  await button(page, 'Back to the designer').click();
  await expect(verdict(page)).toBeVisible();
  await press(page, 'Control+s');
  await page.reload();
  await button(page, 'My Levels').click();
  const saved = page.getByRole('dialog').getByRole('listitem');
  await expect(saved).toContainText('<img src=x> & trap');
  await expect(saved.getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await press(page, 'Escape');

  await openTab(page, 'Share');
  await button(page, 'Copy link').click();
  await winByLinkElsewhere(page, browser, level);
});

test.describe('on a dark phone in Chinese', () => {
  test.use({
    viewport: { width: 360, height: 700 },
    hasTouch: true,
    locale: 'zh-CN',
    colorScheme: 'dark',
  });

  test('a dial level goes from a drawn lock to a win in a fresh profile', async ({
    page,
    browser,
  }) => {
    await openTab(page, '棋盘');
    await button(page, '新建转盘关卡').click();
    await openTab(page, '绘制');
    for (const cells of ['-2,0 -1,0 -1,1', '1,-1 1,0', '0,-2 1,-2', '-1,2 0,2'])
      await swipe(page, cells);
    await page.getByRole('radio', { name: '指针' }).check();
    await swipe(page, '1,0 0,0');
    await expectAccessible(page);
    const drawn = await sharedLevel(page, '分享');
    expect(drawn.pieces.map(({ cells, dir }) => [cells.length, dir])).toEqual([
      [3, 0],
      [2, 3],
      [2, 0],
      [2, 0],
    ]);

    await button(page, '验证').click();
    const { minTurns } = analyze(drawn);
    expect(minTurns).toBeGreaterThan(0);
    await expect(verdict(page)).toContainText(`标准转数 ${minTurns}`);
    await expect(panel(page)).toContainText('公平性审核');

    await openTab(page, '生成');
    await button(page, '让它更难').click();
    await button(page, '预览').first().click();
    await expectAccessible(page);
    await button(page, '采用').first().click();
    await button(page, '保存').click();
    const level = await sharedLevel(page, '分享');
    expect(analyze(level).minTurns).toBeGreaterThan(minTurns);

    await button(page, '试玩').click();
    await expect(pieces(page)).toHaveCount(level.pieces.length);
    await winLevel(page, level);
    await page.goBack();
    await page.reload();
    await expect(button(page, '已保存')).toBeVisible();
    await openTab(page, '分享');
    await button(page, '复制链接').click();
    await winByLinkElsewhere(page, browser, level);
  });
});

test('the keyboard draws, and nothing is lost to a bad paste, a job or a delete', async ({
  page,
}) => {
  await page.getByRole('application').focus();
  await press(page, 'l Shift+ArrowRight Shift+ArrowUp 6 ArrowUp Space F6');
  await expect(verdict(page)).toHaveAttribute('data-status', 'invalid');
  await expect(panel(page)).toContainText('This portal has no partner. Error · (4,1)');
  await expect(page.locator('.mark.tone-danger')).toHaveAttribute('transform', 'translate(4,1)');
  await press(page, 'Delete');
  const drawn = await sharedLevel(page);
  expect(drawn.arrows).toEqual([
    {
      at: [4, 2],
      dir: 'up',
      tail: [
        [4, 3],
        [3, 3],
      ],
    },
  ]);

  await button(page, 'Import').click();
  await page.getByRole('dialog').getByRole('textbox').fill('AEX1:abc');
  await button(page, 'Open').click();
  await expect(page.getByRole('dialog')).toContainText(/cut off|damaged/);
  await page.getByRole('dialog').getByRole('textbox').fill('  → . %\n  ↑ . #');
  await button(page, 'Open').click();
  expect(await sharedLevel(page)).toEqual(parseGrid('>.%\n^.#'));
  await press(page, 'Control+z');
  await expect(verdict(page)).toHaveAttribute('data-status', 'solvable');

  await openTab(page, 'Generate');
  // Holding back the job's worker keeps it from finishing before it can be cancelled.
  await page.route('**/designer.worker*', () => {}, { times: 1 });
  await button(page, 'Make a whole level').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await pause(page);
  await button(page, 'Cancel').click();
  await expect(panel(page)).toContainText('Cancelled');
  expect(await sharedLevel(page)).toEqual(drawn);

  await button(page, 'Copy a campaign level').click();
  await page.getByRole('combobox').selectOption({ index: 4 });
  await button(page, '5-7').click();
  await expect(page.getByLabel('Level name')).toHaveValue('Copy of 5-7');
  await expect(verdict(page)).toHaveAttribute('data-status', 'solvable');
  await press(page, 'Control+z');

  await press(page, 'Control+s Control+o');
  await button(page, 'Duplicate My level 1').click();
  await button(page, 'Rename My level 1 (2)').click();
  await press(page, 'B Enter');
  await button(page, 'Delete My level 1').click();
  await expect(page.locator('.saved-open b')).toHaveText(['B']);
  await expectAccessible(page);
  await press(page, 'Enter');
  await expect(page.locator('.saved-open b')).toHaveText(['My level 1', 'B']);
});

test('keys that come faster than the screen is drawn all count', async ({ page }) => {
  const burst = (...keys) =>
    page.getByRole('application').evaluate((board, all) => {
      for (const key of all)
        board.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));
    }, keys);
  await burst('ArrowUp', 'ArrowUp', ' ', 'ArrowDown', ' ');
  expect((await sharedLevel(page)).arrows.map(({ at }) => `${at}`)).toEqual(['3,1', '3,2']);

  await openTab(page, 'Check');
  await button(page, 'Step through a solution').click();
  await burst('ArrowRight', 'ArrowRight');
  await expect(page.getByRole('toolbar')).toContainText('The board is clear');
});
