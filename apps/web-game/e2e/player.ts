// What a player does, for every browser test. Lines come from the solver, never from memory.
import { encode, parseGrid } from '@arrow-exodus/codec';
import { solve } from '@arrow-exodus/solver';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const piece = (page, index) => page.locator(`[data-piece="${index}"] [role="button"]`);
export const pieces = (page) => page.locator('[data-piece] [role="button"]');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const note = (page) => page.locator('.note:not(.lesson)');
export const winCard = (page) => page.locator('.win');

/** Opens a level drawn as a text grid, by its link. */
export async function openGrid(page, grid) {
  const level = parseGrid(grid);
  await page.goto(`./#${encode(level)}`);
  await expect(pieces(page)).toHaveCount((level.arrows ?? level.pieces).length);
  return level;
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function play(page, moves) {
  for (const move of moves) {
    const turnButton = page.locator('.turn-buttons button').nth(move === 'left' ? 0 : 1);
    const target = typeof move === 'number' ? piece(page, move) : turnButton;
    await page.mouse.click(...(await centreOf(target)));
  }
}

export async function winLevel(page, level) {
  await play(page, solve(level).moves);
  await expect(winCard(page)).toBeVisible();
}

export async function expectAccessible(page) {
  // Legacy mode runs axe in the page itself, instead of opening a second page for each check.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

/** On a busy machine two presses may be too far apart to count, so try until they do. */
export async function openCheatConsole(page) {
  await expect(async () => {
    await page.keyboard.press('Shift');
    await page.keyboard.press('Shift');
    await expect(page.getByRole('dialog', { name: 'Cheat console' })).toBeVisible({
      timeout: 3000,
    });
  }).toPass();
}
