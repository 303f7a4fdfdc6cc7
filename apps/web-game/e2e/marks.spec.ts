import { encode, parseGrid } from '@arrow-exodus/codec';
import { flightChapters } from '@arrow-exodus/levels';
import { expect, test } from '@playwright/test';
import { askFor, button, centreOf, note, openGrid, piece, play, seedSave } from './player';

test.use({ viewport: { width: 360, height: 640 } });

const EMPTY_ROWS = `${'.'.repeat(40)}\n`.repeat(39);
const ring = (page, tone) => page.locator(`.mark.tone-${tone} rect`).first();

test('a hint on a large board is brought into view, large enough to see', async ({ page }) => {
  await openGrid(page, `${EMPTY_ROWS}>>>`.padEnd(EMPTY_ROWS.length + 40, '.'));
  await askFor(page, 'Show me a safe move');
  await expect.poll(async () => (await piece(page, 2).boundingBox()).width).toBeGreaterThan(32);
  await expect(ring(page, 'safe')).toBeInViewport({ ratio: 0.99 });
});

test('a blocker that is off a zoomed board is brought into view for the keyboard', async ({
  page,
}) => {
  await openGrid(page, `${EMPTY_ROWS}>${'.'.repeat(29)}^${'.'.repeat(9)}`);
  for (let i = 0; i < 3; i++) await button(page, 'Zoom in').click();
  await piece(page, 0).focus();
  await expect(piece(page, 1)).not.toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(note(page)).toContainText('Blocked');
  for (const index of [1, 0]) await expect(piece(page, index)).toBeInViewport({ ratio: 0.99 });
});

test('after a tap, such a blocker stays out of view until the player asks to see it', async ({
  page,
}) => {
  const row = `${'.'.repeat(19)}>>${'.'.repeat(18)}^`;
  await openGrid(page, `${EMPTY_ROWS.slice(0, 41 * 19)}${row}\n${EMPTY_ROWS.slice(0, 41 * 20)}`);
  const show = button(page, 'Show');
  for (let i = 0; i < 3; i++) await button(page, 'Zoom in').press('Enter');
  await play(page, [0]);
  await expect(note(page)).toContainText('Blocked');
  await expect(show).toHaveCount(0);

  const before = await piece(page, 1).boundingBox();
  await play(page, [1]);
  await expect(show).toBeVisible();
  await expect(piece(page, 2)).not.toBeInViewport();
  expect(await piece(page, 1).boundingBox()).toEqual(before);
  await show.click();
  for (const index of [1, 2]) await expect(piece(page, index)).toBeInViewport({ ratio: 0.99 });
  await play(page, [2]);
  await expect(show).toHaveCount(0);
});

test("no letter hides the trap's cross, when the trap is a stepper that the reason names", async ({
  page,
}) => {
  const [, second, , , , sixth] = flightChapters()[6].levels;
  const cases = [
    [second.code, [8, 3, 2, 4]],
    [sixth.code, [3, 2, 9, 4]],
    [encode(parseGrid('>.v\n.NW\n0,0: steps 1')), []],
  ];
  await seedSave(page, { endlessStars: 30 });
  let letters = [];
  for (const [code, moves] of cases) {
    await page.goto(`./#${code}`);
    await expect(ring(page, 'danger')).toHaveCount(0);
    await play(page, moves);
    await askFor(page, 'Show me a trap');
    const cross = page.locator('.mark.tone-danger circle');
    const [x, y] = await centreOf(cross);
    const { width } = await cross.boundingBox();
    letters = await page.locator('.mark:has(text) circle').all();
    for (const [letterX, letterY] of await Promise.all(letters.map(centreOf)))
      expect(Math.hypot(letterX - x, letterY - y)).toBeGreaterThan(0.8 * width);
  }
  expect(letters).toHaveLength(1);
});
