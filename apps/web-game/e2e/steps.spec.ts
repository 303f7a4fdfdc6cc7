import { decode } from '@arrow-exodus/codec';
import { flightChapters } from '@arrow-exodus/levels';
import { hint, solve } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import { ONE_WALL } from './boards';
import { askFor, button, expectAccessible, note, openGrid, piece, pieces, play } from './player';

test.use({ viewport: { width: 320, height: 568 } });

test('the spinner tutorial says which beat was missed, step by step, on a small phone', async ({
  page,
}) => {
  const level = decode(flightChapters()[2].levels[0].code);
  await page.goto(`./#${flightChapters()[2].levels[0].code}`);
  await expect(piece(page, 0)).toBeVisible();
  const [opening] = solve(level).moves;
  const { move, reason } = hint(level, { moves: [opening], rung: 2 });
  await play(page, [opening, move]);
  await expect(note(page)).toContainText('Move 2 lost the level');
  await expect(note(page)).toContainText('A will not face a way out in time');
  await expect(note(page)).not.toContainText('Nothing can move');

  await button(page, 'Why?').click();
  await expect(note(page)).toContainText(/Only \d moves? (is|are) left to make/);
  const stage = await page.locator('.stage').boundingBox();
  expect(stage.height).toBeGreaterThan(280);
  await page.keyboard.press('Enter');
  await expect(note(page)).toContainText(`Step 2 of ${reason.steps.length}`);
  await expect(note(page)).toContainText('A can leave only going');
  await expect(page.locator('.mark', { hasText: 'A' })).toBeVisible();
  await expect(page.locator('.move-strip li')).toHaveCount(reason.movesLeft);
  expect(await page.locator('.stage').boundingBox()).toEqual(stage);
  await expectAccessible(page);

  await button(page, 'Rewind to move 2').click();
  await expect(pieces(page)).toHaveCount(level.arrows.length - 1);
});

test('the steps of a trap show the board after it, and then give the real one back', async ({
  page,
}) => {
  const level = await openGrid(page, ONE_WALL);
  await askFor(page, 'Show me a trap');
  await button(page, 'Why?').click();
  await expect(page.getByText('If that move were made')).toBeVisible();
  await expect(note(page)).toContainText('The marked wall is gone');
  await expect(page.locator('[data-piece]')).toHaveCount(level.arrows.length - 1);
  await button(page, 'Next step').click();
  await expect(note(page)).toContainText('A can never leave: it can only run into stone');
  await button(page, 'Close the steps').click();
  await expect(note(page)).toContainText('The crossed move is a trap');
  await expect(pieces(page)).toHaveCount(level.arrows.length);
});
