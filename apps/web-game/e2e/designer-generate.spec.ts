// The designer's Generate tab, and what the Check tab says of the large boards that it makes.
import { mechanicsOf } from '@arrow-exodus/core';
import { analyze, estimate, findTrap, worstDecoys } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import {
  drag,
  openDesigner,
  openTab,
  panel,
  pointsOf,
  press,
  storedDraft,
  take,
  verdict,
} from './maker';
import { button, expectAccessible } from './player';

const sketch = async (page) => (await storedDraft(page)).sketch;
const slider = (page, name) => page.getByRole('slider', { name });
const jobUndo = (page) => panel(page).getByRole('button', { name: 'Undo' });

async function runJob(page, name) {
  await button(page, name).click();
  await expect(panel(page).getByText(/^Done/)).toBeVisible();
}

test.beforeEach(({ page }) => openDesigner(page));

test('Fill keeps pinned arrows on a large board, and its Undo undoes nothing else', async ({
  page,
}) => {
  await take(page, `>..........\n${'...........\n'.repeat(10)}`);
  await press(page, 'p');
  await drag(page, '0,0');
  const drawn = await sketch(page);
  await openTab(page, 'Generate');
  await slider(page, 'Difficulty').fill('1');
  await runJob(page, 'Fill my terrain');
  const { arrows } = await sketch(page);
  expect(arrows).toContainEqual(drawn.arrows[0]);
  expect(arrows.length).toBeGreaterThan(12);

  await press(page, 'Control+s');
  await jobUndo(page).click();
  expect(await sketch(page)).toEqual(drawn);

  await runJob(page, 'Fill my terrain');
  await page.getByLabel('Level name').fill('Renamed since');
  await expect(jobUndo(page)).toBeHidden();
});

test('a Fill that adds nothing says so, and offers no Undo', async ({ page }) => {
  const cells = [-2, -1, 0, 1, 2].flatMap((q) => [-2, -1, 0, 1, 2].map((r) => [q, r]));
  const pieces = cells
    .filter(([q, r]) => Math.abs(q + r) <= 2)
    .map((cell) => ({ cells: [cell], dir: 0 }));
  await take(page, JSON.stringify({ rules: 'dial', radius: 2, pieces }));
  await openTab(page, 'Generate');
  await button(page, 'Fill my board').click();
  await expect(panel(page)).toContainText(/nothing to add|no room/);
  await expect(jobUndo(page)).toBeHidden();
});

test('the settings outlast a reload, and give a level of that grade and mechanic', async ({
  page,
}) => {
  await drag(page, '1,1');
  await openTab(page, 'Generate');
  await page.getByRole('radio', { name: 'Grade' }).check();
  await slider(page, 'Difficulty').fill('2');
  await page.getByText('Mechanics:').click();
  await page.getByRole('checkbox', { name: 'Gates' }).check();
  await expectAccessible(page);
  await page.reload();
  await openTab(page, 'Generate');
  await runJob(page, 'Make a whole level');
  const level = await sketch(page);
  expect(mechanicsOf(level)).toContain('gate');
  expect(analyze(level, { reasoner: true }).grade).toBe(2);

  await openTab(page, 'Check');
  await expect(panel(page)).toContainText(/Grade2.*Up to 2: 100%/);
  await button(page, 'My Levels').click();
  await expect(page.getByText('Deleted and unsaved (1)')).toBeVisible();
});

test('a painted shape is filled, and a press that slips paints one cell', async ({ page }) => {
  await openTab(page, 'Generate');
  await button(page, 'Paint').click();
  const [one, next] = await pointsOf(page, '1,1 2,1');
  const edge = (one.x + next.x) / 2;
  await page.mouse.move(edge - 2, one.y);
  await page.mouse.down();
  await page.mouse.move(edge + 3, one.y);
  await page.mouse.up();
  expect((await storedDraft(page)).shape.rows[1]).toBe('.#.....');

  await drag(page, '2,1 4,1 4,2 1,2');
  await runJob(page, 'Fill this shape');
  const covered = (await sketch(page)).arrows.flatMap(({ at, tail = [] }) => [at, ...tail]);
  expect(covered.map(String).sort().join(' ')).toBe('1,1 1,2 2,1 2,2 3,1 3,2 4,1 4,2');
});

test('a picture becomes a board, whose trap is proved and whose measures are estimates', async ({
  page,
}) => {
  const open = (name, text) =>
    panel(page)
      .locator('[type=file]')
      .setInputFiles({ name, mimeType: 'image/svg+xml', buffer: Buffer.from(text) });
  await openTab(page, 'Generate');
  await open('notes.svg', 'not a picture');
  await expect(page.getByRole('alert')).toContainText('could not be read as a picture');
  await open(
    'Cup.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3"><path d="M0 0h3v3H0z"/><path d="M1 0h1v2H1z" fill="#fff"/></svg>',
  );
  await expect(page.getByRole('alert')).toContainText('Which colour is the background');
  await button(page, '#ffffff').click();
  await expect(page.getByLabel('Level name')).toHaveValue('Cup');
  await open(
    'Moon.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="#e5484d"/></svg>',
  );
  await expect(page.getByLabel('Level name')).toHaveValue('Moon');
  await runJob(page, 'Fill this shape');
  await expect(verdict(page)).toContainText('Cannot be lost');

  // The seed is fixed, because now and then such a board is small enough to be counted exactly.
  await page.evaluate(() => {
    crypto.getRandomValues = (numbers) => numbers.fill(1);
  });
  await slider(page, 'Traps').fill('1');
  await button(page, 'Fill this shape').click();
  await expect(verdict(page)).toContainText(/Decoys ≈ [\d.]+ · Can be lost/);
  const level = await sketch(page);
  expect(level.arrows[0].meta).toEqual({ color: '#e5484d' });
  await openTab(page, 'Check');
  await expect(panel(page)).toContainText(`can lose it on move ${findTrap(level).moves.length}.`);
  await expect(panel(page)).toContainText(/Not exact.*Search effort≈/);
  await expect(panel(page)).not.toContainText('Exact measures');
  await expectAccessible(page);
  await button(page, 'Show the losing line').click();
  await press(page, 'Enter');
  await expect(page.getByRole('toolbar')).toContainText('Lost');
});

test('a board is filled to a number of decoys in a style, and the worst are marked', async ({
  page,
}) => {
  await take(page, `>${'.'.repeat(19)}\n${`${'.'.repeat(20)}\n`.repeat(19)}`);
  await openTab(page, 'Generate');
  await slider(page, 'Decoys').fill('10');
  await page.getByLabel('Style').selectOption('Winding');
  await runJob(page, 'Fill the whole board');
  const level = await sketch(page);
  const { mean, low, high } = estimate(level).decoys;
  expect(Math.abs(mean - 10)).toBeLessThan(1.5);
  await expect(verdict(page)).toContainText(`Decoys ≈ ${mean.toFixed(1)} · Cannot be lost`);

  await openTab(page, 'Check');
  await expect(panel(page)).toContainText(`${low.toFixed(1)} to ${high.toFixed(1)}`);
  await page.getByRole('checkbox', { name: 'Mark the worst decoys' }).check();
  const [{ flight, gap }] = worstDecoys(level).worst;
  const blocker = page.locator(`.mark.tone-danger[transform="translate(${flight.blocker.at})"]`);
  await expect(blocker.first()).toBeVisible();
  await expectAccessible(page);
  await page
    .getByRole('button', { name: `(${flight.from.at}) is blocked after ${gap} free` })
    .click();
  await expect(page.getByRole('toolbar')).toContainText('looks free, but is blocked');
  await expect(blocker).toBeVisible();
});
