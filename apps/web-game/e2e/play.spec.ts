import { expect, test } from '@playwright/test';
import { NEEDY, ONE_WALL, QUEUE, SPARE_LEFT, SPARE_RIGHT, TOP } from './boards';
import { button, centreOf, note, openGrid, piece, pieces, play, winCard, winLevel } from './player';

const lives = (page, name) => page.getByRole('img', { name, exact: true });

test('a blocked tap says why and costs a life; three lose the level', async ({ page }) => {
  const level = await openGrid(page, QUEUE);
  await play(page, [0]);
  await expect(note(page)).toContainText('The marked arrow is in the way');
  await expect(page.locator('[data-announcer]')).toContainText('column 3 row 1');
  await expect(page.locator('.mark.tone-danger')).toHaveAttribute('transform', 'translate(2,0)');
  await expect(lives(page, '2 lives')).toBeVisible();

  await play(page, [3, 0, 0, 2]);
  await expect(note(page)).toContainText('Out of lives');
  await expect(pieces(page)).toHaveCount(3);
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Try again').click();
  await expect(button(page, 'Undo')).toBeDisabled();
  await winLevel(page, level);
  await expect(winCard(page)).toContainText('Flawless');
});

test('sound comes back after iOS has interrupted it', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'interrupted' });
    AudioContext.prototype.resume = async () => {
      window.wasResumed = true;
    };
  });
  await openGrid(page, QUEUE);
  await play(page, [3]);
  expect(await page.evaluate('window.wasResumed')).toBe(true);
});

test('unlimited lives never run out, and a game keeps them until it is restarted', async ({
  page,
}) => {
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Unlimited' }).check();
  const level = await openGrid(page, QUEUE);
  await play(page, [0, 1, 2]);
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Three' }).check();
  await openGrid(page, QUEUE);
  await play(page, [0, 3]);
  await expect(pieces(page)).toHaveCount(3);
  await expect(lives(page, 'Unlimited lives')).toBeVisible();
  await button(page, 'Restart').click();
  await play(page, [0]);
  await expect(lives(page, '2 lives')).toBeVisible();
  await winLevel(page, level);
  await expect(winCard(page)).toContainText('no lost life');
});

test('a fatal move passes in silence, and is explained once the player is stuck', async ({
  page,
}) => {
  const level = await openGrid(page, ONE_WALL);
  await play(page, [SPARE_LEFT, TOP]);
  await expect(pieces(page)).toHaveCount(2);
  await expect(note(page)).toHaveCount(0);

  await play(page, [SPARE_RIGHT]);
  await expect(note(page)).toContainText('Move 2 lost the level');
  await expect(note(page)).toContainText('This tap breaks the marked wall, which A needs');
  await expect(page.locator('.mark', { hasText: 'A' })).toHaveAttribute(
    'transform',
    'translate(1,1)',
  );
  await button(page, 'Rewind to move 2').click();
  await expect(pieces(page)).toHaveCount(3);

  await play(page, [NEEDY, TOP, SPARE_RIGHT]);
  await expect(winCard(page)).toContainText('no undo');
  await button(page, 'Play again').click();
  await expect(pieces(page)).toHaveCount(level.arrows.length);
});

test('the hint rungs show a trap, a safe move, and the move that lost', async ({ page }) => {
  const ask = async (name) => {
    await button(page, 'Hint').click();
    await page.getByRole('button', { name }).click();
  };
  await openGrid(page, ONE_WALL);
  await ask('Show me a trap');
  await expect(note(page)).toContainText('The crossed move is a trap');
  await expect(page.locator('.mark.tone-danger')).toHaveAttribute('transform', 'translate(2,0)');
  await ask('Show me a safe move');
  await expect(page.locator('.mark.tone-safe')).toBeAttached();
  await play(page, [TOP]);
  await ask('Can I still win?');
  await expect(note(page)).toContainText('Move 1 lost the level');
});

test('undo, redo and restart, which can be undone', async ({ page }) => {
  await openGrid(page, QUEUE);
  await play(page, [3, 2]);
  for (const [name, left] of [
    ['Undo', 3],
    ['Redo', 2],
    ['Restart', 4],
    ['Undo', 2],
  ]) {
    await button(page, name).click();
    await expect(pieces(page)).toHaveCount(left);
  }
});

test('sliding off an arrow cancels the tap', async ({ page }) => {
  await openGrid(page, QUEUE);
  await page.mouse.move(...(await centreOf(piece(page, 0))));
  await page.mouse.down();
  await expect(page.locator('[data-piece="0"]')).toHaveAttribute('data-selected', 'true');
  await page.mouse.move(...(await centreOf(piece(page, 3))));
  await page.mouse.up();
  await expect(pieces(page)).toHaveCount(4);
  await expect(lives(page, '3 lives')).toBeVisible();
});

test('the keyboard alone goes from home to a win', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('./');
  await expect(page.getByRole('link', { name: /^Play/ })).toBeVisible();
  await press('Tab', 'Tab', 'Enter');
  await expect(page.getByRole('heading', { name: 'Level 1-1' })).toBeFocused();

  await openGrid(page, QUEUE);
  await press('Tab', 'Tab', 'Tab', 'Tab');
  await expect(
    page.getByRole('button', { name: 'Arrow, column 1 row 1, points right' }),
  ).toBeFocused();
  await press('ArrowLeft', 'Enter');
  await expect(page.locator('[data-announcer]')).toHaveText('Flew off the board. Move 2. 3 left.');
  await press('z', 'y', 'Space', 'Enter', 'Enter');
  await expect(button(page, 'Done')).toBeFocused();
  await press('Tab', 'Enter');
  await expect(piece(page, 0)).toBeFocused();
});

test('the whole game speaks Chinese, reasons included', async ({ page }) => {
  await page.goto('./');
  await button(page, '中文').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await openGrid(page, ONE_WALL);
  await play(page, [TOP, SPARE_LEFT, SPARE_RIGHT]);
  await expect(note(page)).toContainText('这一步撞碎了标出的裂墙，而 A 需要它');
  await button(page, '回到第 1 步').click();
  await play(page, [NEEDY, TOP, SPARE_LEFT, SPARE_RIGHT]);
  await expect(winCard(page)).toContainText('险步在哪里');
  expect(await page.locator('body').innerText()).not.toMatch(/[a-z]{2}/i);
});

test.describe('with motion, on a phone', () => {
  test.use({
    contextOptions: { reducedMotion: 'no-preference' },
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });

  test('taps made while arrows are in the air all count', async ({ page }) => {
    await page.clock.install();
    await openGrid(page, QUEUE);
    await page.clock.pauseAt(Date.now() + 600_000);
    const spots = await Promise.all([3, 3, 2, 1, 0].map((arrow) => centreOf(piece(page, arrow))));
    for (const spot of spots) await page.touchscreen.tap(...spot);
    await expect(page.locator('.flying')).toHaveCount(4);
    await page.clock.runFor(2000);
    await expect(winCard(page)).toContainText('Flawless');
    await expect(page.locator('.flying')).toHaveCount(0);
  });

  test('a 40×40 board of 300 long arrows zooms, pans and takes taps', async ({ page }) => {
    const rows = Array.from({ length: 40 }, (_, y) =>
      y < 30 ? 'rrr>'.repeat(10) : '.'.repeat(40),
    );
    await openGrid(page, rows.join('\n'));
    for (let i = 0; i < 3; i++) await button(page, 'Zoom in').click();
    const [x] = await centreOf(piece(page, 205));
    await page.mouse.move(300, 250);
    await page.mouse.down();
    await page.mouse.move(100, 250, { steps: 3 });
    await page.mouse.up();
    expect((await centreOf(piece(page, 205)))[0]).toBeCloseTo(x - 200, 0);
    await expect(lives(page, '3 lives')).toBeVisible();

    await piece(page, 209).focus();
    await page.touchscreen.tap(...(await centreOf(piece(page, 209))));
    await expect(pieces(page)).toHaveCount(299);
  });
});
