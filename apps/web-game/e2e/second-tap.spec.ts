import { decode } from '@arrow-exodus/codec';
import { flightChapters } from '@arrow-exodus/levels';
import { masterChapters } from '@arrow-exodus/levels/masters';
import { hint, solve } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import { DIAL_STANDOFF, QUEUE } from './boards';
import {
  askFor,
  button,
  doubleTap,
  note,
  openGrid,
  piece,
  pieces,
  play,
  stored,
  tapQuickly,
  winLevel,
} from './player';

/** Every spot on it is an arrow, and a tap on any would be saved. */
const FULL = Array(7).fill('>'.repeat(7)).join('\n');

test('a double tap on a blocked arrow or piece costs one life', async ({ page }) => {
  await page.clock.install();
  await page.goto('./');
  await page.clock.pauseAt(Date.now() + 600_000);
  for (const grid of [QUEUE, DIAL_STANDOFF]) {
    await openGrid(page, grid);
    for (const lives of ['2 lives', '2 lives', '1 life']) {
      await page.clock.runFor(lives === '1 life' ? 500 : 150);
      await play(page, [0]);
      await expect(page.getByRole('img', { name: lives })).toBeVisible();
    }
  }
});

test('the second tap never reaches what the first uncovered', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.addInitScript(() => {
    window.presses = 0;
    document.addEventListener('pointerdown', () => window.presses++, true);
  });
  const expectOnePress = async (target) => {
    await page.evaluate('presses = 0');
    await doubleTap(page, target);
    expect(await page.evaluate('presses')).toBe(1);
  };
  await page.goto('./');
  await expectOnePress(page.locator('.continue-board'));
  await winLevel(page, decode(flightChapters()[0].levels[0].code));
  await expectOnePress(page.getByRole('link', { name: 'Next level' }));
  expect((await stored(page)).games).toEqual([]);

  await openGrid(page, FULL);
  await expectOnePress(button(page, 'Hint'));
  await expectOnePress(page.getByRole('button', { name: 'Can I still win?' }));
  await expect(note(page)).toContainText('You can still win');
  expect((await stored(page)).games).toEqual([]);
});

test('quick taps all count on different arrows, and on one button', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGrid(page, '^'.repeat(18));
  await expect(piece(page, 0)).toBeVisible();
  await play(page, [0, 1, 2, 3]);
  await expect(pieces(page)).toHaveCount(14);
  await doubleTap(page, button(page, 'Undo'));
  await expect(pieces(page)).toHaveCount(16);
});

for (const [device, viewport, byMouse] of [
  ['a phone', { width: 390, height: 700 }, false],
  ['a desktop', { width: 1100, height: 760 }, true],
]) {
  test(`on ${device}, every quick tap counts on Undo, the steps and the dial`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const { code } = masterChapters()[0].levels[5];
    const level = decode(code);
    const moves = solve(level).moves.slice(0, 3);
    const trap = hint(level, { moves, rung: 2 });
    await page.goto(`./#${code}`);
    await expect(piece(page, 0)).toBeVisible();
    await play(page, [...moves, trap.move]);
    await askFor(page, 'Can I still win?');
    await button(page, 'Why?').press('Enter');
    const steps = trap.reason.steps.length;
    await tapQuickly(page, button(page, 'Next step'), steps - 1, { byMouse });
    await expect(note(page)).toContainText(`Step ${steps} of`);
    await tapQuickly(page, button(page, 'Previous step'), steps - 1, { byMouse });
    await expect(note(page)).toContainText('Step 1 of');
    await tapQuickly(page, button(page, 'Undo'), 4, { byMouse });
    await expect(pieces(page)).toHaveCount(level.arrows.length);

    await openGrid(page, DIAL_STANDOFF);
    await askFor(page, 'Show me a move');
    await expect(note(page)).toContainText('slide the marked piece');
    await tapQuickly(page, button(page, 'Turn left'), 4, { byMouse });
    await expect(page.locator('.status-count')).toContainText('4 turns');
  });
}
