import { expect, test } from '@playwright/test';
import { open, openGrid, piece, pieces } from './hands';

const EVERYTHING = 'r>.1\n^%/1\n0,1: spin, lock 1';

test('two boards keep their own taps, looks and lives', async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    window.both = ['light', 'dark'].map((theme) => mount('>.^', { theme }, 'height:200px'));
  });
  const [top, bottom] = await page.locator('[data-aex-board]').all();
  const before = await top.screenshot();
  await piece(bottom, 1).click();
  await page.evaluate(() => both[1].board.update({ look: 'lines', words: 'zh' }));
  await expect(piece(bottom, 0)).toHaveAccessibleName(/箭头/);
  await page.evaluate(() => {
    both[1].board.destroy();
    both[1].board.update({ look: 'tiles' });
  });
  expect(await page.evaluate(() => both.map(({ log, box }) => [log, box.children.length]))).toEqual(
    [
      [[], 1],
      [[1], 0],
    ],
  );
  expect(await top.screenshot()).toEqual(before);
});

test("a page's styles leave a board as it is, but its variables colour it", async ({ page }) => {
  await openGrid(page, EVERYTHING);
  const before = await page.screenshot();
  await page.addStyleTag({
    content: `body { font: italic 40px/3 serif; letter-spacing: 9px; direction: rtl; fill: red }
      body div div, svg, svg *, button, table, .frame { display: none !important; padding: 30px !important }`,
  });
  expect(await page.screenshot()).toEqual(before);
  await page.addStyleTag({ content: 'body { --aex-floor: rgb(1, 2, 3) }' });
  await expect(page.locator('.floor rect')).toHaveCSS('fill', 'rgb(1, 2, 3)');
});

test('a board takes a height in a box with none, and survives a refused update', async ({
  page,
}) => {
  await open(page);
  await page.evaluate((grid) => void mount(grid, {}, 'width:200px'), EVERYTHING);
  const { height } = await page.locator('[data-aex-board]').boundingBox();
  expect(height).toBeCloseTo((200 * 2.44) / 4.44, 0);
  await expect(page.evaluate(() => board.update({ look: 'bold' }))).rejects.toThrow(
    'look: expected',
  );
  for (const call of ['update({ ontap() {} })', 'reveal({ zoom: false })'])
    await expect(page.evaluate(`board.${call}`)).rejects.toThrow('unknown option');
  await page.evaluate(() => board.animate(undefined));
  await page.evaluate(() => board.update({ level: parseGrid('^^^'), colorOf: () => 'gold' }));
  await expect(page.locator('[data-piece] [fill=gold]')).toHaveCount(3);
});

test('a board in a box that shrinks to fit is as wide as suits it, and never wider than the page', async ({
  page,
}) => {
  for (const layout of ['display:flex;justify-content:center', 'display:grid;place-items:center']) {
    await open(page, `<style>body { ${layout} }</style>`);
    await page.evaluate(() => void mount('^.^.^.^.^\n.........', {}, ''));
    expect((await page.locator('[data-aex-board]').boundingBox()).width).toBe(400);
    await expect(piece(page, 4)).toBeInViewport({ ratio: 0.99 });
  }
});

test('React hydrates one board under StrictMode, animates taps and cleans up', async ({ page }) => {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(error.message));
  await open(page, '<main><div></div></main>', 'react');
  await expect(page.getByRole('group', { name: '棋盘' })).toHaveCount(1);
  await page.evaluate(() => board.focus());
  await expect(piece(page, 0)).toBeFocused();

  await page.evaluate(() => render({ reducedMotion: false }));
  await expect(page.getByRole('group', { name: 'Puzzle board' })).toBeVisible();
  const flown = page.waitForFunction(() =>
    document.querySelector('[data-aex-board]').shadowRoot.querySelector('.flying'),
  );
  await piece(page, 1).click();
  await flown;
  await piece(page, 0).click();
  await expect(pieces(page)).toHaveCount(0);
  await page.evaluate(() => root.unmount());
  await expect(page.locator('[data-aex-board]')).toHaveCount(0);
  expect(complaints).toEqual([]);
});
