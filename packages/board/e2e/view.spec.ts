import { expect, test } from '@playwright/test';
import { centreOf, filled, logOf, openGrid, piece, touch } from './hands';

test.use({ hasTouch: true });

const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function expectReadable(locator, pixels) {
  await expect(locator).toBeInViewport({ ratio: 0.99 });
  expect((await locator.boundingBox()).width).toBeGreaterThanOrEqual(pixels);
}

test('no zoom button covers the corner arrow, in any window, zoomed or not', async ({ page }) => {
  await openGrid(page, filled(24));
  const corner = piece(page, 24 * 24 - 1);
  const zoomIn = page.getByRole('button', { name: 'Zoom in' });
  const isCovered = async () =>
    overlap(await corner.boundingBox(), await page.locator('[part=zoom]').boundingBox());
  for (const [width, height] of [
    [360, 640],
    [420, 380],
    [380, 420],
    [400, 400],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(zoomIn).toBeVisible();
    await expect.poll(isCovered).toBe(false);
  }
  await zoomIn.click();
  await touch(page, [[300, 200, 0].map((at) => ({ x: at, y: at }))]);
  expect(await isCovered()).toBe(false);
  await expect(corner).toBeInViewport({ ratio: 0.99 });
});

test('a pinch zooms about the fingers and taps nothing', async ({ page }) => {
  await openGrid(page, filled(20));
  const target = piece(page, 210);
  const before = await target.boundingBox();
  const { x, y } = await centreOf(target);
  const apart = (reach) => [-reach, reach].map((dx) => ({ x: x + dx, y }));
  await touch(page, [[30, 45, 60].map(apart)]);
  expect((await target.boundingBox()).width / before.width).toBeCloseTo(2, 1);
  expect((await centreOf(target)).x).toBeCloseTo(x, -1);
  expect(await logOf(page)).toEqual([]);
});

test('what is marked on a large board is brought into view, large enough to see', async ({
  page,
}) => {
  await openGrid(page, filled(40));
  const reveal = (...marks) =>
    page.evaluate((given) => [board.update({ marks: given }), board.reveal()], marks);
  const tone = 'safe';
  for (const index of [1599, 0]) {
    await reveal({ tone, piece: index });
    await expectReadable(piece(page, index), 32);
  }
  await reveal({ tone, piece: 39 }, { tone, piece: 1560 });
  await expectReadable(piece(page, 39), 32);
  await reveal({ kind: 'region', tone, x: 2, y: 20, width: 14, height: 14 });
  for (const index of [802, 1335]) await expectReadable(piece(page, index), 16);
});

test('a route is brought into view with its end, where that leaves it legible', async ({
  page,
}) => {
  await openGrid(page, `${'.'.repeat(50)}\n`.repeat(30) + `>${'.'.repeat(14)}^`.padEnd(50, '.'));
  await page.evaluate(() => {
    board.update({ marks: [{ kind: 'route', tone: 'danger', flight: game.tap(0).flights[0] }] });
    board.reveal();
  });
  for (const index of [0, 1]) await expectReadable(piece(page, index), 16);
});

test('a letter can be read on the smallest cells that a reveal leaves', async ({ page }) => {
  const marks = [0, 20].map((piece) => ({ tone: 'warning', piece, label: 'A' }));
  await openGrid(page, filled(40), { marks });
  await page.evaluate(() => board.reveal());
  await expectReadable(page.locator('.mark circle').last(), 13);
  expect((await piece(page, 20).boundingBox()).width).toBeLessThan(20);
});

test('no letter hides a cross on the same cell', async ({ page }) => {
  const marks = [
    { tone: 'danger', piece: 0 },
    { tone: 'warning', piece: 0, label: 'A' },
    { tone: 'warning', cell: [1, 1], label: 'B' },
  ];
  await openGrid(page, '...\n.^.\n...', { marks });
  const tags = await Promise.all((await page.locator('.mark circle').all()).map(centreOf));
  const { width } = await piece(page, 0).boundingBox();
  expect(tags).toHaveLength(3);
  for (const [i, { x, y }] of tags.entries()) {
    const other = tags[(i + 1) % 3];
    expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(0.42 * width);
  }
});

test('with motion, a tap is acted out over the true board, and an undo cuts it short', async ({
  page,
}) => {
  await page.clock.install();
  await openGrid(page, 'r>.N\n>..#\n0,1: lock 1\none-use: 3,0', { reducedMotion: false });
  await page.clock.pauseAt(Date.now() + 600_000);
  const flying = page.locator('.flying');
  await piece(page, 0).dispatchEvent('click');
  await expect(piece(page, 0)).toHaveCount(0);
  const start = await flying.boundingBox();
  await page.clock.runFor(200);
  expect(await flying.boundingBox()).not.toEqual(start);
  await page.evaluate(() => game.undo() && board.update({ state: game.state }));
  await expect(flying).toHaveCount(0);

  await page.evaluate(() => {
    Promise.all([0, 1].map((arrow) => board.animate(game.tap(arrow)))).then(() => log.push('over'));
  });
  await expect(flying).toHaveCount(2);
  await page.clock.runFor(3000);
  await expect(flying).toHaveCount(0);
  await expect(page.locator('[data-piece="1"]')).toHaveCSS('opacity', '1');
  expect(await logOf(page)).toEqual([0, 'over']);
});
