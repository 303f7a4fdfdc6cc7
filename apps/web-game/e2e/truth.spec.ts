// What the screen says must be so.
import { decode, encode, parseGrid } from '@arrow-exodus/codec';
import { dialChapters, flightChapters } from '@arrow-exodus/levels';
import { expect, test } from '@playwright/test';
import { FACE_OFF, ONE_WALL, QUEUE, SPARE_LEFT, SPARE_RIGHT, TOP } from './boards';
import {
  button,
  note,
  openGrid,
  pause,
  pieces,
  play,
  savedGame,
  seedSave,
  winCard,
  winLevel,
} from './player';

const queue = parseGrid(QUEUE);
const continueLink = (page) => page.locator('.continue');

test('a won daily stays won, until midnight; a future one cannot be played', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-01-04T23:50') });
  await seedSave(page, { generated: { '/daily/2027-01-04': [encode(queue)] } });
  await page.goto('./#/daily');
  await winLevel(page, queue);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Solved' })).toBeVisible();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('link', { name: 'Daily 3 of 3 stars' })).toBeVisible();
  await page.clock.fastForward('15:00');
  await expect(page.getByRole('link', { name: 'Daily New today' })).toBeVisible();

  await page.goto('./#/daily/2027-01-06');
  await expect(page.getByRole('heading', { name: 'not out yet' })).toBeVisible();
});

test('past dailies are listed by month, with their stars and unfinished games', async ({
  page,
}) => {
  await page.clock.install({ time: new Date('2027-01-04T12:00') });
  const code = encode(queue);
  await seedSave(page, {
    dailyStars: { '2027-01-02': 2 },
    games: [savedGame('/daily/2026-12-31', code, { moves: [3] })],
  });
  await page.goto('./');
  await page.getByRole('link', { name: 'Past dailies' }).click();
  await expect(page.getByRole('link', { name: /2 January, 2 of 3 stars/ })).toBeVisible();
  await expect(page.getByRole('link', { name: /January/ })).toHaveCount(4);
  await button(page, 'Earlier month').click();
  await expect(page.getByRole('link', { name: /December/ })).toHaveCount(31);
  await page.getByRole('link', { name: /31 December, in progress/ }).click();
  await expect(pieces(page)).toHaveCount(3);
  await play(page, [2, 1, 0]);
  await expect(winCard(page).getByRole('link', { name: 'Past dailies' })).toBeFocused();
});

test('a board that looks back says so, and undo goes back from it', async ({ page }) => {
  await openGrid(page, ONE_WALL);
  await play(page, [TOP, SPARE_LEFT, SPARE_RIGHT]);
  await expect(page.getByText('Looking back: just after move 1')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.locator('.status-count')).toHaveText('Move 1');
  await expect(pieces(page)).toHaveCount(4);
});

test('Continue leads to neither a cleared level nor a hopeless one', async ({ page }) => {
  await page.goto('./#/flight/1-1');
  await winLevel(page, decode(flightChapters()[0].levels[0].code));
  await pause(page);
  await button(page, 'Play again').click();
  await page.goto('./#/');
  await expect(continueLink(page)).toContainText('1-2');

  await openGrid(page, `${FACE_OFF}\n..v`);
  await play(page, [2]);
  await expect(note(page)).toContainText('cannot be won');
  await expect(page.getByRole('link', { name: 'Fix it in the designer' })).toBeVisible();
  await button(page, 'Leave').click();
  await expect(continueLink(page)).toContainText('1-2');
});

test('Continue stays with the dial for one who plays nothing else', async ({ page }) => {
  const [{ id }] = dialChapters()[0].levels;
  await seedSave(page, { stars: { flight: {}, dial: { [id]: 3 } }, lastLevel: encode(queue) });
  await page.goto('./');
  await expect(continueLink(page)).toHaveAttribute('href', '#/dial/1-2');
});

test('an endless replay outlives a reload, and pays for the stars that it adds', async ({
  page,
}) => {
  const codes = [encode(queue), encode(parseGrid('>.'))];
  await seedSave(page, { generated: { '/endless/flight/gentle': codes } });
  await page.goto('./#/endless/flight/gentle');
  await play(page, [0]);
  await winLevel(page, queue);
  await expect(winCard(page)).toContainText('+10 stardust');
  await button(page, 'Play again').press('Enter');
  await play(page, [3]);
  await page.reload();
  await expect(pieces(page)).toHaveCount(3);
  await play(page, [2, 1, 0]);
  await expect(winCard(page)).toContainText('+5 stardust');
});

test('redo does not play on without lives', async ({ page }) => {
  await openGrid(page, QUEUE);
  await play(page, [3]);
  await page.keyboard.press('z');
  await play(page, [0, 1, 2]);
  await page.keyboard.press('y');
  await expect(note(page)).toContainText('Out of lives');
  await expect(button(page, 'Redo')).toBeDisabled();
  await expect(pieces(page)).toHaveCount(4);
});

test('a lesson that was never shown comes again', async ({ page }) => {
  const level = await openGrid(page, '>o');
  await expect(page.locator('.lesson')).toContainText('Arrows 1/2');
  await winLevel(page, level);
  await page.reload();
  await expect(page.locator('.lesson')).toContainText('A pit clears');
});
