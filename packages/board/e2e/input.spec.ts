import { expect, test } from '@playwright/test';
import { centreOf, logOf, openGrid, piece, touch } from './hands';

test.use({ hasTouch: true });

/** Piece 0 lies right across the middle, and is free. */
const LONG_PIECE = `
      .   .   .
    .   .   .   .
  a1  a2  a3  a4  a5
    .   b1  .   .
      .   .   .
  needles: a=0 b=4`;

test('a double tap on a blocked arrow or piece is one tap, and all other quick taps count', async ({
  page,
}) => {
  await openGrid(page, '>.>.>.\n>.....\n0,1: steps 1');
  const [first, second, third] = await Promise.all([0, 1, 2].map((i) => centreOf(piece(page, i))));
  await touch(page, [first, first, first, second, first, third, second]);
  expect(await logOf(page)).toEqual([0, 1, 0, 2, 1]);

  await openGrid(page, LONG_PIECE);
  const blocked = await centreOf(piece(page, 1));
  await touch(page, [blocked, blocked]);
  expect(await logOf(page)).toEqual([1]);
  await openGrid(page, LONG_PIECE);
  await touch(page, [blocked, blocked], 0.5);
  expect(await logOf(page)).toEqual([1, 1]);
});

test('a swipe along a dial piece does nothing, a flick across it turns, and a tap that slips fires', async ({
  page,
}) => {
  await openGrid(page, LONG_PIECE);
  const { x, y } = await centreOf(piece(page, 0));
  const along = (...shifts) => shifts.map((shift) => ({ x: x + shift, y }));
  await touch(page, [along(0, 20, 40), along(0, 60, 0), along(-120, 0, 120)]);
  await touch(page, [along(120, 0, -120), along(0, 100, 195), along(120, 60, -40)]);
  expect(await logOf(page)).toEqual([]);
  await touch(page, [[0, 100, 190].map((down) => ({ x: x + 130, y: y + down }))]);
  expect(await logOf(page)).toEqual(['right']);
  await touch(page, [along(0, 5)]);
  expect(await logOf(page)).toEqual(['right', 0]);
});

test('in an editor a 5 px slip into the next cell is a press, and a drag skips no cell', async ({
  page,
}) => {
  await openGrid(page, '.....\n.....\n....^', { mode: 'edit' });
  const cell = 400 / 5.44;
  const edge = 200 - cell / 2;
  for (const to of [edge + 3, 200 + 2 * cell]) {
    await page.mouse.move(edge - 2, 200);
    await page.mouse.down();
    await page.mouse.move(to, 200);
    await page.mouse.up();
  }
  expect((await logOf(page)).join(' | ')).toBe(
    'down 1,1 | up 1,1 | down 1,1 | move 2,1 | move 3,1 | move 4,1 | up 4,1',
  );
});

test('a touch goes to the cell that it is in, never to a head nearby', async ({ page }) => {
  for (const look of ['tiles', 'lines']) {
    await openGrid(page, 'rr>\n<.>', { look });
    const [head, left] = await Promise.all([0, 1].map((i) => centreOf(piece(page, i))));
    const cell = left.y - head.y;
    const tailCorner = { x: left.x - 0.44 * cell, y: head.y + 0.44 * cell };
    await touch(page, [tailCorner, tailCorner]);
    expect(await logOf(page)).toEqual([0]);
  }
});

test('the keyboard has one stop, moves by eye, and keeps the focus when its arrow goes', async ({
  page,
}) => {
  await openGrid(page, '^.^\n<.>');
  await expect(page.locator('[tabindex="0"]')).toHaveCount(1);
  for (const key of ['Tab', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'column 3 row 2, points right' })).toBeFocused();
  for (const key of ['Enter', 'Space', 'Enter', 'Enter']) await page.keyboard.press(key);
  expect((await logOf(page)).toSorted()).toEqual([0, 1, 2, 3]);
});

test('a screen reader has a table of the cells, and can click with no pointer', async ({
  page,
}) => {
  await openGrid(page, '>%', { label: 'Level 1' });
  await expect(page.getByRole('group', { name: 'Level 1' })).toBeVisible();
  await expect(page.getByRole('cell')).toHaveText(['Arrow, points right', 'cracked wall']);
  await piece(page, 0).dispatchEvent('click');
  await expect(page.getByRole('cell')).toHaveText(['floor', 'floor']);
});
