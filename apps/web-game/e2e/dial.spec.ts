import { decode } from '@arrow-exodus/codec';
import { Game, legalMoves } from '@arrow-exodus/core';
import { dialChapters } from '@arrow-exodus/levels';
import { hint, solve } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import { DIAL_STANDOFF } from './boards';
import { centreOf, note, openGrid, piece, play, winCard, winLevel } from './player';

test('the right turn pulses after three idle seconds, and any input clears it', async ({
  page,
}) => {
  const [entry] = dialChapters()[1].levels;
  const game = new Game(decode(entry.code));
  const firstFree = () =>
    legalMoves(game.level, game.state).find((move) => typeof move === 'number');
  while (firstFree() !== undefined) game.tap(firstFree());
  const rightWay = `Turn ${hint(game.level, { state: game.state, rung: 2 }).move}`;
  const pulsing = page.locator('[data-pulse="true"]');

  await page.clock.install();
  await page.goto(`./#/dial/${entry.name}`);
  await expect(page.getByText(`0 turns · par ${entry.par}`)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.clock.runFor(10_000);
  await expect(pulsing, 'while a piece is free').toHaveCount(0);

  await play(page, game.moves);
  // The second round, with the solver's answer in hand, proves that only the clock held it back.
  for (let round = 0; round < 2; round++) {
    await page.clock.runFor(2900);
    await expect(pulsing).toHaveCount(0);
    await page.clock.runFor(200);
    await expect(pulsing).toHaveText(rightWay);
    await page.keyboard.press('x');
    await expect(pulsing).toHaveCount(0);
  }

  await page.clock.resume();
  await play(page, solve(game.level, { state: game.state }).moves);
  await expect(winCard(page)).toContainText('Flawless');
});

test('keys and swipes turn the board, needles hold still, and par sets the third star', async ({
  page,
}) => {
  const level = await openGrid(page, DIAL_STANDOFF);
  const needle = page.locator('[data-piece="0"] .needle');
  const angleOfNeedle = () =>
    needle.evaluate((path) => Math.atan2(path.getScreenCTM().b, path.getScreenCTM().a));
  await play(page, [0]);
  await expect(note(page)).toContainText('is in the way');
  await page.keyboard.press('r');

  const [, startY] = await centreOf(piece(page, 0));
  const startAngle = await angleOfNeedle();
  await page.keyboard.press('e');
  await expect(page.getByText('1 turn · par 1')).toBeVisible();
  expect((await centreOf(piece(page, 0)))[1]).toBeLessThan(startY - 20);
  expect(await angleOfNeedle()).toBeCloseTo(startAngle);

  const [x, y] = await centreOf(page.locator('.stage'));
  await page.mouse.move(x + 90, y - 190);
  await page.mouse.down();
  await page.mouse.move(x - 90, y - 190, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByText('2 turns · par 1')).toBeVisible();
  expect((await centreOf(piece(page, 0)))[1]).toBeCloseTo(startY, 0);

  await winLevel(page, level);
  await expect(winCard(page)).toContainText('For more stars: stay within par');
});
