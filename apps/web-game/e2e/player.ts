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

/** Lets a double tap's time run out, as a player who has looked at the screen again would. */
export const pause = (page) => page.waitForTimeout(350);

/**
 * Taps on one spot, a tenth of a second apart by their own stamps however busy the machine. A
 * mouse's clicks are counted up, as a browser counts them.
 */
export async function tapQuickly(page, locator, times, { byMouse = false } = {}) {
  const [x, y] = await centreOf(locator);
  const input = await page.context().newCDPSession(page);
  await pause(page);
  const start = Date.now() / 1000;
  for (let count = 1; count <= times; count++) {
    const timestamp = start + 0.12 * (count - 1);
    for (const type of ['mousePressed', 'mouseReleased']) {
      const event = { type, x, y, timestamp, button: 'left', clickCount: byMouse ? count : 1 };
      await input.send('Input.dispatchMouseEvent', event);
    }
    await page.waitForTimeout(120);
  }
}

export const doubleTap = (page, locator) => tapQuickly(page, locator, 2);

export async function play(page, moves) {
  await pause(page);
  for (const [index, move] of moves.entries()) {
    if (typeof move === 'number' && move === moves[index - 1]) await pause(page);
    const turnButton = page.locator('.turn-buttons button').nth(move === 'left' ? 0 : 1);
    const target = typeof move === 'number' ? piece(page, move) : turnButton;
    await page.mouse.click(...(await centreOf(target)));
  }
}

export const stored = (page, key = 'save') =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`arrow-exodus:${name}`)), key);

/** A save that has these fields, as the first release wrote one. */
export function firstSave(fields) {
  return JSON.stringify({
    version: 1,
    stars: { flight: {}, dial: {} },
    dailyStars: {},
    endlessStars: 0,
    spent: 0,
    bests: {},
    games: [],
    generated: {},
    taught: [],
    cheats: { unlocked: false, stardust: 0 },
    ...fields,
  });
}

export function seedSave(page, fields) {
  return page.addInitScript((text) => {
    localStorage['arrow-exodus:save'] ??= text;
  }, firstSave(fields));
}

/** A game in hand, as a save holds it. */
export const savedGame = (address, code, fields) => ({
  address,
  code,
  moves: [],
  mistakes: 0,
  hinted: false,
  undone: false,
  cheated: false,
  ...fields,
});

export async function importText(page, text) {
  await page.goto('./#/settings');
  const file = { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.locator('input[type="file"]').setInputFiles(file);
}

export async function askFor(page, rung) {
  await page.keyboard.press('h');
  await page.getByRole('button', { name: rung }).press('Enter');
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
