import { decode, encode, parseGrid } from '@arrow-exodus/codec';
import { initialState, isMonotone, legalMoves } from '@arrow-exodus/core';
import { dialChapters, flightChapters } from '@arrow-exodus/levels';
import { hint, solve } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import { DIAL_STANDOFF, ONE_WALL, SPARE_LEFT, TOP } from './boards';
import {
  askFor,
  button,
  centreOf,
  note,
  openGrid,
  piece,
  play,
  seedSave,
  stored,
  winCard,
} from './player';

const [first] = flightChapters()[0].levels;
const atStake = (page, stars) => page.getByRole('img', { name: `A clear now earns ${stars}` });
const spent = async (page) => (await stored(page))?.spent ?? 0;

async function open(page, { name }, rules = 'flight') {
  await page.goto(`./#/${rules}/${name}`);
  await expect(piece(page, 0)).toBeVisible();
}

test('a hint is paid for once: not again after the rules, a reload or in another tab', async ({
  page,
  context,
}) => {
  const [opening, ...rest] = solve(decode(first.code)).moves;
  const other = await context.newPage();
  await open(other, first);
  await open(page, first);
  await play(page, [opening]);
  await askFor(page, 'Can I still win?');
  await expect(note(page)).toContainText('You can still win');
  await expect(atStake(page, 3)).toBeVisible();

  await askFor(page, 'Show me a safe move');
  await expect(note(page)).toContainText('A safe move');
  await expect(note(other)).toContainText('A safe move');
  await expect(atStake(other, 1)).toBeVisible();
  await other.close();
  await page.goto('./#/rules');
  await button(page, 'Back').click();
  await expect(note(page)).toContainText('A safe move');
  await page.reload();
  await expect(note(page)).toContainText('A safe move');
  expect(await spent(page)).toBe(20);

  await play(page, rest.slice(0, 1));
  await page.keyboard.press('h');
  await expect(page.getByRole('dialog')).toContainText(/You have\s+10/);
  await expect(page.getByRole('button', { name: 'Show me a safe move' })).toBeDisabled();
  await expect(page.getByRole('link', { name: 'Play an endless level' })).toBeVisible();
  await page.keyboard.press('Escape');
  await play(page, rest.slice(1));
  await expect(winCard(page).getByRole('img', { name: '1 of 3 stars' })).toBeVisible();
});

test('a preview promises no stars', async ({ page }) => {
  await page.goto('./#/flight/3-7');
  await expect(page.getByText('Preview: earns no stars')).toBeVisible();
  await expect(atStake(page, '')).toHaveCount(0);
});

test('finding no trap costs nothing, and nor does a hint on a preview', async ({ page }) => {
  const entries = flightChapters().flatMap(({ levels }) => levels);
  const calmStart = entries.find(({ code }) => {
    const level = decode(code);
    return !isMonotone(level) && hint(level, { rung: 2 }).kind === 'no-trap';
  });
  await open(page, entries.at(-1));
  await askFor(page, 'Show me a safe move');
  await expect(note(page)).toContainText('A safe move');
  expect(await spent(page)).toBe(0);

  await page.evaluate(() => {
    const save = JSON.parse(localStorage.getItem('arrow-exodus:save'));
    save.stars.flight = Object.fromEntries(Array.from({ length: 40 }, (_, id) => [id, 3]));
    localStorage.setItem('arrow-exodus:save', JSON.stringify(save));
  });
  await open(page, calmStart);
  await askFor(page, 'Show me a trap');
  await expect(note(page)).toContainText('No trap here');
  await expect(atStake(page, 3)).toBeVisible();
  expect(await spent(page)).toBe(0);
});

test('where no move can lose, the second hint frames a free arrow', async ({ page }) => {
  const entry = flightChapters()[0].levels.at(-1);
  const level = decode(entry.code);
  await open(page, entry);
  await askFor(page, 'Where should I look?');
  await expect(note(page)).toContainText('Look here');
  const frame = await page.locator('.region').boundingBox();
  const framed = [];
  for (const arrow of level.arrows.keys()) {
    const [x, y] = await centreOf(piece(page, arrow));
    if (x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height)
      framed.push(arrow);
  }
  expect(framed.length).toBeLessThan(level.arrows.length / 2);
  expect(legalMoves(level, initialState(level)).some((move) => framed.includes(move))).toBe(true);
  expect(await spent(page)).toBe(10);

  await play(page, solve(level).moves.slice(0, -2));
  await askFor(page, 'Where should I look?');
  await expect(note(page)).toContainText('Look here');
  expect(await spent(page)).toBe(10);
});

test('the prices say what a hint costs in a lost position, without giving away that it is', async ({
  page,
}) => {
  await seedSave(page, { generated: { '/daily/2020-01-06': [encode(parseGrid(ONE_WALL))] } });
  await page.goto('./#/daily/2020-01-06');
  const prices = async () => {
    await page.keyboard.press('h');
    await expect(page.locator('.rung-price')).toHaveCount(3);
    const texts = await page.locator('.rung-price').allTextContents();
    await page.keyboard.press('Escape');
    return texts;
  };
  await play(page, [SPARE_LEFT]);
  const whileLive = await prices();
  expect(whileLive[2]).toMatch(/20.*5 if lost/);
  await play(page, [TOP]);
  expect(await prices()).toEqual(whileLive);
  await askFor(page, 'Show me a safe move');
  await expect(note(page)).toContainText('Move 2');
  expect(await spent(page)).toBe(5);
  expect(await prices()).toEqual(['Free', 'Free', 'Free']);
});

test('without par a dial win has two stars, and the win asks the solver again', async ({
  page,
}) => {
  await page.route('**/solver.worker*', (route) => route.abort());
  const { moves } = solve(await openGrid(page, DIAL_STANDOFF));
  await expect(note(page)).toContainText('The solver did not load');
  await play(page, ['left', 'right', ...moves]);
  await expect(winCard(page)).toContainText('par must be known');
  await expect(winCard(page).getByRole('img', { name: '2 of 3 stars' })).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Play again').press('Enter');
  await play(page, moves);
  await expect(winCard(page)).toContainText('Flawless');
});

test('the third dial hint tells more than the second', async ({ page }) => {
  await openGrid(page, DIAL_STANDOFF);
  await askFor(page, 'Which way?');
  await expect(note(page)).toContainText('The next turn is to the');
  await askFor(page, 'Show me a move');
  await expect(note(page)).toContainText('once, then slide the marked piece');
});

test('a worker that does not load is called that, and can be tried again', async ({ page }) => {
  await page.route('**/*.worker*', (route) => route.abort());
  await openGrid(page, ONE_WALL);
  await expect(note(page)).toContainText('The solver did not load');
  await page.goto('./#/endless/flight/gentle');
  await expect(page.getByRole('heading', { name: 'The level maker did not load' })).toBeVisible();

  await open(page, first);
  await askFor(page, 'Show me a safe move');
  await expect(note(page)).toContainText('The solver did not load');
  expect(await spent(page)).toBe(0);
  await page.unrouteAll();
  await askFor(page, 'Show me a safe move');
  await expect(note(page)).toContainText('A safe move');
});

test('par and the beat are explained where they are shown', async ({ page }) => {
  await open(page, dialChapters()[0].levels[0], 'dial');
  await page.getByRole('button', { name: /· par/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Par is the fewest turns');
  await openGrid(page, '>.\n0,0: spin');
  await page.getByRole('button', { name: /^Beat 1 of 4/ }).click();
  await expect(page.getByRole('dialog')).toContainText('On the same beat');
});
