import { expect, test } from '@playwright/test';
import { centreOf, filled, logOf, open, openGrid, piece, touch, touchScreen } from './hands';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

/** Cells are about 12 px. Only the top row is free. */
const DENSE = filled(30);
const DIAL = '. . .\n. . . .\n. . a1 . .\n. . . .\n. . .\nneedles: a=0';

const beside = ({ x, y }, dx, dy = 0) => ({ x: x + dx, y: y + dy });
const swipeUp = (from) => [0, -30, -60, -90, -120].map((dy) => beside(from, 0, dy));

test('a double tap that drifts onto a neighbour is one tap, whether or not the first was blocked', async ({
  page,
}) => {
  await openGrid(page, DENSE);
  const { width } = await piece(page, 0).boundingBox();
  const [free, blocked] = await Promise.all([10, 310].map((i) => centreOf(piece(page, i))));
  const driftFrom = (centre) => [-2, 3].map((dy) => beside(centre, 0, width / 2 + dy));
  await touch(page, driftFrom(blocked));
  await touch(page, driftFrom(free));
  expect(await logOf(page)).toEqual([310, 10]);

  const row = await Promise.all([20, 21, 22].map((i) => centreOf(piece(page, i))));
  await touch(page, row);
  await touch(page, driftFrom(blocked), 0.5);
  expect(await logOf(page)).toEqual([310, 10, 20, 21, 22, 310, 340]);
});

test('two fingers that rest and lift tap nothing, but two thumbs that take turns both tap', async ({
  page,
}) => {
  for (const grid of [DENSE, filled(5)]) {
    await openGrid(page, grid);
    const [a, b] = await Promise.all(
      [0, 4].map(async (id) => ({ id, ...(await centreOf(piece(page, id))) })),
    );
    const { start, end } = await touchScreen(page);
    const press = async (time, [second, firstUp, secondUp], [early, late] = [a, b]) => {
      await start(time, a);
      await start(time + second, [a, b]);
      await end(time + firstUp, early);
      await end(time + secondUp, late);
    };
    await press(0, [0, 0, 0]);
    await press(1000, [15, 90, 100]);
    await press(2000, [200, 500, 700]);
    await press(3000, [200, 230, 300], [b, a]);
    expect(await logOf(page)).toEqual([]);
    await press(4000, [70, 90, 160]);
    expect(await logOf(page)).toEqual([0, 4]);
  }
});

test('a tap just beside a lone arrow is a tap on it, and one between two is no tap', async ({
  page,
}) => {
  const rows = Array(30).fill('.'.repeat(30));
  await openGrid(page, rows.with(15, '...^.^.......rr>'.padEnd(30, '.')).join('\n'));
  const { width } = await piece(page, 0).boundingBox();
  const [pair, lone] = await Promise.all([0, 2].map((i) => centreOf(piece(page, i))));
  await touch(page, [beside(pair, width), beside(lone, 0, 40)], 0.5);
  expect(await logOf(page)).toEqual([]);
  await touch(page, [beside(lone, -2 * width, width)]);
  expect(await logOf(page)).toEqual([2]);
});

test('a zoomed view holds still when the focused arrow is tapped away', async ({ page }) => {
  const rows = Array(30).fill('.'.repeat(30));
  await openGrid(
    page,
    rows.with(1, '^'.padEnd(30, '.')).with(28, 'v'.padStart(30, '.')).join('\n'),
  );
  await page.evaluate(() => [board.zoomBy(4), board.focus()]);
  const before = await centreOf(piece(page, 1));
  await touch(page, [await centreOf(piece(page, 0))]);
  await expect(piece(page, 1)).toBeFocused();
  expect((await centreOf(piece(page, 1))).y).toBeCloseTo(before.y, 1);
});

test.describe('in a long page', () => {
  async function openInPage(page, grid) {
    await open(page, '<style>body { padding: 200px 0 2000px }</style>');
    await page.evaluate((text) => {
      mount(text, {}, 'height:390px');
    }, grid);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const scrolled = (page) => page.evaluate('scrollY');
  const middle = { x: 195, y: 395 };

  for (const [name, grid] of Object.entries({ dense: DENSE, roomy: filled(4), dial: DIAL })) {
    test(`a finger on an unzoomed ${name} board scrolls the page`, async ({ page }) => {
      await openInPage(page, grid);
      await touch(page, [swipeUp(middle)]);
      await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
      expect(await logOf(page)).toEqual([]);
    });
  }

  test('a swipe round a dial, an upright pinch and a pan do not', async ({ page }) => {
    await openInPage(page, DIAL);
    await touch(page, [swipeUp(beside(middle, 130, 60))]);
    expect([await logOf(page), await scrolled(page)]).toEqual([['left'], 0]);

    await openInPage(page, DENSE);
    const before = await piece(page, 0).boundingBox();
    await touch(page, [[40, 60, 80, 100].map((dy) => [middle, beside(middle, 0, -dy)])]);
    const zoomed = await piece(page, 0).boundingBox();
    expect(zoomed.width / before.width).toBeGreaterThan(2);
    await touch(page, [swipeUp(middle)]);
    expect((await piece(page, 0).boundingBox()).y).toBeLessThan(zoomed.y - 100);
    expect(await scrolled(page)).toBe(0);
  });

  test.describe('with a mouse', () => {
    test.use({ isMobile: false });

    test('the wheel scrolls the page up, and zooms only when that is done', async ({ page }) => {
      await openInPage(page, DENSE);
      const widthOfArrow = async () => (await piece(page, 0).boundingBox()).width;
      const before = await widthOfArrow();
      await page.evaluate('scrollTo(0, 100)');
      await page.mouse.move(middle.x, middle.y);
      await page.mouse.wheel(0, -100);
      await expect.poll(() => scrolled(page)).toBe(0);
      expect(await widthOfArrow()).toBeCloseTo(before);
      await expect(async () => {
        await page.mouse.wheel(0, -100);
        expect(await widthOfArrow()).toBeGreaterThan(before + 1);
      }).toPass();
    });
  });
});
