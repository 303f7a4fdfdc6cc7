import { decode } from '@arrow-exodus/codec';
import { flightChapters } from '@arrow-exodus/levels';
import { masterChapters } from '@arrow-exodus/levels/masters';
import { hint, solve } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import { ONE_WALL } from './boards';
import {
  askFor,
  button,
  expectAccessible,
  note,
  openGrid,
  pause,
  piece,
  pieces,
  play,
} from './player';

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
  await expect(note(page)).toContainText('This tap spends move 2, which A needs');
  await expect(note(page)).not.toContainText('Nothing can move');

  await button(page, 'Why?').click();
  await pause(page);
  await expect(page.getByText('Just before move 2')).toBeVisible();
  const stage = await page.locator('.stage').boundingBox();
  expect(stage.height).toBeGreaterThan(280);
  await page.keyboard.press('Enter');
  await expect(note(page)).toContainText(/The \d arrows? makes? \d moves?, ending on move \d/);
  await page.keyboard.press('Enter');
  await expect(note(page)).toContainText(`Step 3 of ${reason.steps.length}`);
  await expect(note(page)).toContainText('A can leave only going');
  await expect(page.locator('.mark', { hasText: 'A' })).toBeVisible();
  await expect(page.locator('.coming-moves')).toContainText(/\d arrows? = \d moves? · how A faces/);
  await expect(page.locator('.move-strip li')).toHaveCount(reason.movesLeft + 1);
  await expect(page.locator('.move-strip [data-is="spent"]')).toContainText('2');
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
  await expect(note(page)).toContainText('This tap breaks the marked wall, which A needs');
  await button(page, 'Why?').click();
  await pause(page);
  await expect(page.getByText('If that move were made')).toBeVisible();
  await button(page, 'Next step').click();
  await expect(note(page)).toContainText('The marked wall is gone');
  await expect(page.locator('[data-piece]')).toHaveCount(level.arrows.length - 1);
  await button(page, 'Next step').click();
  await expect(note(page)).toContainText('A can never leave: it can only run into stone');
  await button(page, 'Close the steps').click();
  await expect(note(page)).toContainText('The crossed move is a trap');
  await expect(pieces(page)).toHaveCount(level.arrows.length);
});

/** Loses a Masters level with these moves, and asks which move it was. */
async function loseMaster(page, chapter, number, moves) {
  await page.goto(`./#${masterChapters()[chapter - 1].levels[number - 1].code}`);
  await expect(piece(page, 0)).toBeVisible();
  await play(page, moves);
  await askFor(page, /^Can I still win/);
  await expect(note(page)).toContainText(`Move ${moves.length} lost the level`);
}

test('a loss opens with the wall that the tap broke, whose ghost stays through the steps', async ({
  page,
}) => {
  await loseMaster(page, 1, 6, [11, 10, 9, 1]);
  await expect(note(page)).toContainText('This tap breaks the marked wall, on a way out for A.');
  await button(page, 'Why?').click();
  await pause(page);
  await expect(page.getByText('Just before move 4')).toBeVisible();
  await expect(page.locator('[data-piece="1"]')).toHaveCount(1);
  for (let step = 2; step <= 7; step++) {
    await button(page, 'Next step').click();
    await expect(note(page)).toContainText(`Step ${step} of 7`);
    // One is the wall, and the other the arrow that broke it.
    await expect(page.locator('.stage .ghost')).toHaveCount(2);
  }
});

test('a step that sums up others opens into them, and leads back', async ({ page }) => {
  await loseMaster(page, 4, 9, [2, 3, 1]);
  await button(page, 'Why?').click();
  await pause(page);
  while (!/can go only on/.test(await note(page).innerText())) {
    await button(page, 'Next step').click();
  }
  const summary = await note(page).locator('p').textContent();
  const stage = await page.locator('.stage').boundingBox();
  await button(page, 'Show how').click();
  await expect(note(page)).toContainText(/part 1 of \d/);
  await expect(button(page, 'Hide')).toBeFocused();
  expect(await page.locator('.stage').boundingBox()).toEqual(stage);
  await expectAccessible(page);
  while (/part \d/.test(await note(page).innerText())) await button(page, 'Next step').click();
  await expect(note(page).locator('p')).toHaveText(summary);
});
