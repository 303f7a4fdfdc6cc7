// Levels on their way into and out of the designer.
import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { fromPaths, parseGrid } from '@arrow-exodus/codec';
import { expect, test } from '@playwright/test';
import {
  drag,
  openDesigner,
  openTab,
  panel,
  paste,
  press,
  sharedLevel,
  storedDraft,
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

const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const choose = (page, file) => page.getByRole('dialog').locator('[type=file]').setInputFiles(file);

async function downloaded(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the new file').click(),
  ]);
  return [file.suggestedFilename(), JSON.parse(await readFile(await file.path(), 'utf8'))];
}

test('rows may count from the bottom in any list of cells', async ({ page }) => {
  await openDesigner(page);
  const arrows = [
    { x: 1, y: 0, direction: 'DOWN' },
    { x: 1, y: 2, direction: 'UP' },
  ];
  await paste(page, JSON.stringify({ gridSize: { x: 3, y: 3 }, arrows }));
  await expect(page.getByRole('alert')).toContainText('Read another way, every level can');
  await button(page, 'Use those answers').click();
  await expect(page.getByRole('checkbox', { name: 'Rows count from the bottom' })).toBeChecked();
  await button(page, 'Open this level').click();
  await expect(verdict(page)).toHaveAttribute('data-status', 'solvable');
});

test('a level with a field that may be a rule has no verdict until its maker says so', async ({
  page,
}) => {
  await openDesigner(page);
  await paste(
    page,
    '{"terrain":["..."],"obstacles":[[2,0]],"arrows":[{"at":[0,0],"dir":"right"}]}',
  );
  await page.getByRole('radio', { name: 'Yes, or not sure' }).click();
  await expect(verdict(page)).toHaveAttribute('data-status', 'not-understood');
  await page.reload();
  await expect(panel(page)).toContainText('rules of another game: obstacles');
  await press(page, '1');
  await drag(page, '2,0');
  await expect(page.locator('.cell-readout')).toHaveText('(2,0) is (x,y). The top left is (0,0).');
  await button(page, 'Judge the board without them').click();
  await expect(verdict(page)).toHaveAttribute('data-status', 'unsolvable');
  expect((await storedDraft(page)).sketch.meta).toEqual({ obstacles: [[2, 0]] });
});

const ownLevel = (id) => ({
  id,
  rows: 2,
  cols: 3,
  maxMoves: 1,
  arrows: [
    {
      id: 'a1',
      path: [
        [0, 0],
        [0, 1],
      ],
      color: 'teal',
    },
  ],
});

test('any level of a large file is opened after one form, and saved back', async ({ page }) => {
  const levels = Array.from({ length: 500 }, (_, i) => ownLevel(1001 + i));
  const file = fileOf('pack.json', JSON.stringify({ levels }));
  await openDesigner(page);
  await button(page, 'Import').click();
  await choose(page, file);
  for (const name of ['row, column', 'last', 'No'])
    await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Later levels').click();
  await expect(page.getByRole('dialog')).toContainText('25–48 of 500');
  await page.getByRole('searchbox').fill('403');
  await expectAccessible(page);
  await button(page, '#403 · 1403').click();
  await expect(verdict(page)).toHaveAttribute('data-status', 'solvable');
  await page.reload();
  await page.getByRole('radio', { name: 'Long arrow' }).check();
  await drag(page, '0,1 1,1');
  await drag(page, '2,0', 'right');
  await expect(page.locator('.cell-readout')).toHaveText(/^\(2,0\).*\(0,2\) in your file$/);

  await openTab(page, 'Share');
  await expect(panel(page)).toContainText('Level 403 · id 1403 · pack.json');
  await button(page, 'Save back into the file').click();
  await choose(page, file);
  await page.getByLabel('maxMoves').selectOption('The fewest moves');
  await expect(button(page, 'Download the new file')).toBeEnabled();
  await expectAccessible(page);
  const added = expect.objectContaining({
    path: [
      [1, 0],
      [1, 1],
    ],
  });
  const edited = { ...levels[402], maxMoves: 2, arrows: [levels[402].arrows[0], added] };
  expect(await downloaded(page)).toEqual(['pack.json', { levels: levels.with(402, edited) }]);
});

test('a file of one level opens as proposed, and stays within its format', async ({ page }) => {
  const level = { ...ownLevel(4), rows: 6, cols: 6 };
  level.arrows[0].dir = 'right';
  const file = fileOf('level_4.json', JSON.stringify(level));
  await openDesigner(page);
  await button(page, 'Import').click();
  await page.setViewportSize({ width: 375, height: 667 });
  await choose(page, file);
  for (const name of ['row, column', 'last'])
    await expect(page.getByRole('radio', { name, exact: true })).toBeChecked();
  await page.getByRole('radio', { name: 'No', exact: true }).check();
  await expect(button(page, 'Open')).toHaveCount(0);
  await expect(button(page, 'Open level 4')).toBeInViewport();
  await button(page, 'Open level 4').click();
  await page.setViewportSize({ width: 1100, height: 760 });
  await page.reload();
  await expect(page.getByPlaceholder('Level 4')).toHaveValue('');

  await openTab(page, 'Generate');
  await button(page, 'Make this harder').click();
  await expect(panel(page)).toContainText('they make no traps');
  await press(page, '1');
  await drag(page, '3,3');
  await openTab(page, 'Share');
  await button(page, 'Save back into the file').click();
  await choose(page, file);
  await expect(page.getByRole('dialog')).toContainText('cannot hold: stones.');
});

test('a link from the report opens a level with its id and number', async ({ page }) => {
  const options = { cells: 'row-col', head: 'last', ignoreFields: ['maxMoves'] };
  const origin = { file: 'level_0203.json', index: 0, number: 203, options };
  const level = fromPaths(ownLevel(203), options);
  const packed = gzipSync(JSON.stringify({ level, origin })).toString('base64url');
  await page.goto(`./#/designer/edit/${packed.slice(0, -9)}`);
  await expect(page.locator('.toast')).toContainText('damaged or cut off');
  await page.goto(`./#/designer/edit/${packed}`);
  await openTab(page, 'Share');
  await expect(panel(page)).toContainText('Level 203 · id 203 · level_0203.json');
  await button(page, 'Save back into the file').click();
  await choose(page, fileOf('level_0204.json', JSON.stringify(ownLevel(204))));
  await expect(page.getByRole('dialog')).toContainText('does not hold the level');
  await choose(page, fileOf(origin.file, JSON.stringify(ownLevel(203))));
  expect(await downloaded(page)).toEqual([origin.file, ownLevel(203)]);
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
    await button(page, '打开这一关').click();
    expect(await sharedLevel(page, '分享')).toMatchObject({
      arrows: [{ at: [1, 0], dir: 'right' }],
    });

    await take(page, 'https://example.org/game/#/flight/3-7');
    await expect(page.getByLabel('关卡名称')).toHaveValue('3-7');
  });
});
