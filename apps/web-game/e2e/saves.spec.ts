import { readFileSync } from 'node:fs';
import { decode, encode, parseGrid } from '@arrow-exodus/codec';
import { flightChapters } from '@arrow-exodus/levels';
import { analyze, solve } from '@arrow-exodus/solver';
import { expect, test } from '@playwright/test';
import { DIAL_STANDOFF, NEEDY, ONE_WALL, QUEUE, SPARE_LEFT, TOP } from './boards';
import {
  askFor,
  button,
  firstSave,
  importText,
  note,
  openGrid,
  pieces,
  play,
  savedGame,
  seedSave,
  winCard,
  winLevel,
} from './player';

const KEY = 'arrow-exodus:save';
const [first, second] = flightChapters()[0].levels;

const stored = (page, key = KEY) => page.evaluate((name) => localStorage.getItem(name), key);
const queueAt = async (page, address) => JSON.parse(await stored(page))?.generated[address] ?? [];

async function win(page, entry) {
  await page.goto(`./#/flight/${entry.name}`);
  await winLevel(page, decode(entry.code));
}

async function expectStars(page, count) {
  await page.goto('./#/');
  await expect(page.getByRole('link', { name: `Flight Stars: ${count} of` })).toBeVisible();
}

test('the game in hand survives a reload, and Continue leads back to it', async ({ page }) => {
  await openGrid(page, QUEUE);
  await play(page, [3, 0]);
  await page.goto('./#/');
  await page.reload();
  await page.getByRole('link', { name: /^Continue/ }).click();
  await expect(pieces(page)).toHaveCount(3);
  await expect(page.getByRole('img', { name: '2 lives' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(pieces(page)).toHaveCount(4);
});

test('two tabs keep each other’s progress, and it exports and imports', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto(`./#/flight/${second.name}`);
  await win(page, first);
  await win(other, second);
  await other.close();
  await expectStars(page, 6);

  await page.goto('./#/designer');
  await button(page, 'Save').click();
  await page.goto('./#/settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export to a file').click(),
  ]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const picker = page.locator('input[type="file"]');
  await picker.setInputFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from('[1'),
  });
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await picker.setInputFiles(await download.path());
  await expect(page.getByRole('alert')).toContainText('6 stars, and 1 level in My Levels');
});

test('an import adds its endless stars once, and brings its endless game', async ({ page }) => {
  const address = '/endless/flight/gentle';
  const code = encode(parseGrid(QUEUE));
  const game = savedGame(address, code, { moves: [3] });
  const theirs = firstSave({ endlessStars: 14, games: [game], generated: { [address]: [code] } });
  const ours = ['>.', '^^'].map((grid) => encode(parseGrid(grid)));
  await seedSave(page, { endlessStars: 3, generated: { [address]: ours } });
  for (let times = 0; times < 2; times++) {
    await importText(page, theirs);
    await expect(page.getByRole('alert')).toContainText('You now have 17 stars');
    await page.goto('./#/');
    await expect(page.locator('.stardust')).toContainText(String(30 + 17 * 5));
  }
  await page.goto(`./#${address}`);
  await expect(pieces(page)).toHaveCount(3);
});

test('an endless game comes back even if the list of levels has lost it', async ({ page }) => {
  const address = '/endless/flight/gentle';
  const [begun, ...others] = [QUEUE, '>.', '^^'].map((grid) => encode(parseGrid(grid)));
  const games = [savedGame(address, begun, { moves: [3] })];
  await seedSave(page, { games, generated: { [address]: others } });
  await page.goto(`./#${address}`);
  await expect(pieces(page)).toHaveCount(3);
});

test('a win is saved before the solver has answered, and its last star after', async ({ page }) => {
  const address = '/endless/dial/gentle';
  const level = parseGrid(DIAL_STANDOFF);
  let answer = () => {};
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route('**/solver.worker*', (route) => answered.then(() => route.continue()));
  await seedSave(page, { generated: { [address]: [encode(level)] } });
  await page.goto(`./#${address}`);
  await expect(pieces(page)).toHaveCount(2);
  await play(page, solve(level).moves);
  const stars = async () => Object.values(JSON.parse(await stored(page)).endlessStars);
  await expect.poll(stars).toEqual([2]);
  answer();
  await expect(winCard(page)).toContainText('+15 stardust');
});

test('a tab follows the game in another, and never writes an older one over it', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openGrid(other, QUEUE);
  await openGrid(page, QUEUE);
  await play(page, [3, 2]);
  await expect(pieces(other)).toHaveCount(2);
  await play(other, [1]);
  await expect(pieces(page)).toHaveCount(1);
});

test('in endless, a tab moves on with the other', async ({ page, context }) => {
  const levels = ['>.', QUEUE, '^^'].map((grid) => parseGrid(grid));
  const generated = { '/endless/flight/gentle': levels.map((level) => encode(level)) };
  await seedSave(page, { generated });
  await page.goto('./#/endless/flight/gentle');
  const other = await context.newPage();
  await other.goto('./#/endless/flight/gentle');
  await expect(pieces(other)).toHaveCount(1);
  await winLevel(page, levels[0]);
  await button(page, 'Next level').press('Enter');
  await play(page, [3]);
  await expect(pieces(other)).toHaveCount(3);
});

test('the first star asks for lasting storage, and Safari’s risk is told', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    navigator.storage.persist = async () => {
      window.wasAsked = true;
      return false;
    };
  });
  await expectStars(page, 0);
  expect(await page.evaluate('window.wasAsked')).toBeUndefined();
  await win(page, first);
  expect(await page.evaluate('window.wasAsked')).toBe(true);
  await page.goto('./#/');
  await expect(page.locator('.notice')).toContainText('seven days');
  await page.locator('.notice').getByRole('link').click();
  await expect(page.getByText('export it here and import it there')).toBeVisible();
});

test('the play log is off until asked for, then adds up a level’s sittings', async ({ page }) => {
  await win(page, first);
  expect(await stored(page, 'arrow-exodus:plays')).toBeNull();
  await page.goto('./#/settings');
  await page.getByRole('radiogroup', { name: 'Play log' }).getByLabel('On').check();
  await win(page, second);
  const level = await openGrid(page, QUEUE);
  await play(page, [0, 3]);
  await page.keyboard.press('z');
  await page.reload();
  await winLevel(page, level);

  await page.goto('./#/settings');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export 2 plays').click(),
  ]);
  const { plays } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(plays).toMatchObject([
    { level: second.id, code: second.code, undos: 0, result: 'won' },
    { level: encode(level), undos: 1, mistakes: 1, hints: 0, result: 'won' },
  ]);
  expect(plays[1].seconds).toBeGreaterThan(0.6);
});

test('a corrupt or newer save is kept aside', async ({ page }) => {
  const unreadable = [
    ['{"version":1,"sta', 'could not be read'],
    ['{"version":99}', 'newer version'],
  ];
  await page.goto('./');
  for (const [index, [text, warning]] of unreadable.entries()) {
    await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, text]);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(warning);
    await win(page, first);
    expect(await stored(page, `${KEY}:aside:${index}`)).toBe(text);
    await expectStars(page, 3);
  }
  await page.goto('./#/settings');
  await expect(page.getByRole('button', { name: 'save-aside' })).toHaveCount(2);
});

test('one bad move costs only the rest of its game, and the copy kept aside imports', async ({
  page,
}) => {
  const code = encode(parseGrid(QUEUE));
  const games = [savedGame(code, code, { moves: [3, 'up', 2] })];
  await seedSave(page, { stars: { flight: { [first.id]: 3 }, dial: {} }, games });
  await page.goto(`./#${code}`);
  await expect(page.getByRole('alert')).toContainText('the rest was kept');
  await expect(pieces(page)).toHaveCount(3);
  await expectStars(page, 3);

  const aside = await stored(page, `${KEY}:aside:0`);
  await page.evaluate((entry) => localStorage.setItem(...entry), [KEY, firstSave()]);
  await page.reload();
  await importText(page, aside);
  await expect(page.getByRole('alert')).toContainText(/damaged.*You now have 3 stars/);
});

test('no game is dropped to make room for another, nor the daily that it is on', async ({
  page,
}) => {
  const code = encode(parseGrid(QUEUE));
  const addresses = Array.from({ length: 40 }, (_, age) => `/daily/${2020 - age}-01-01`);
  await seedSave(page, {
    games: addresses.map((address) => savedGame(address, code, { moves: [3] })),
    generated: Object.fromEntries(addresses.map((address) => [address, [code]])),
  });
  const address = '/endless/flight/gentle';
  await page.goto(`./#${address}`);
  await expect(pieces(page).first()).toBeVisible({ timeout: 90_000 });
  await play(page, solve(decode((await queueAt(page, address))[0])).moves.slice(0, 1));
  expect(JSON.parse(await stored(page)).games).toHaveLength(41);
  expect(await queueAt(page, addresses.at(-1))).toEqual([code]);
  await page.goto(`./#${addresses.at(-1)}`);
  await expect(pieces(page)).toHaveCount(3);
});

test('full storage is told each time that it fills, and the board stays where it is', async ({
  page,
}) => {
  const fill = () =>
    page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
  await openGrid(page, QUEUE);
  const place = await page.locator('.status-strip').boundingBox();
  await fill();
  await play(page, [3]);
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  expect(await page.locator('.status-strip').boundingBox()).toEqual(place);
  await button(page, 'Close').click();
  await page.evaluate(() => localStorage.removeItem('filler'));
  await play(page, [2]);
  await fill();
  await play(page, [1]);
  await expect(page.getByRole('alert')).toContainText('Storage is full');
});

test('an import keeps the live game, every paid hint and the won daily', async ({ page }) => {
  const code = encode(parseGrid(ONE_WALL));
  const daily = '/daily/2020-01-06';
  await seedSave(page, {
    dailyStars: { '2020-01-06': 2 },
    games: [savedGame(code, code, { moves: [NEEDY] })],
  });
  await page.goto('./#/flight/1-1');
  await expect(pieces(page).first()).toBeVisible();
  await askFor(page, 'Show me a safe move');
  await expect(note(page)).toContainText('A safe move');
  const ours = JSON.parse(await stored(page));

  // The other device bought the same hint on the next level, and has a longer game that is doomed.
  const theirs = firstSave({
    spent: 20,
    games: [
      { ...ours.games[0], address: '/flight/1-2', code: second.code },
      savedGame(code, code, { moves: [TOP, SPARE_LEFT] }),
      savedGame(daily, code, { moves: [NEEDY] }),
    ],
    generated: { [daily]: [code] },
  });
  await importText(page, theirs);
  await expect(page.getByRole('alert')).toContainText('You now have 2 stars');
  expect(JSON.parse(await stored(page)).spent).toBe(40);
  await page.goto(`./#${code}`);
  await expect(pieces(page)).toHaveCount(3);
  await page.goto(`./#${daily}`);
  await expect(page.getByRole('heading', { name: 'Solved' })).toBeVisible();
  for (const name of ['1-1', '1-2']) {
    await page.goto(`./#/flight/${name}`);
    await expect(page.getByRole('heading', { name: `Level ${name}` })).toBeVisible();
    await expect(note(page)).toContainText('A safe move');
  }
});

test('with storage blocked, the game warns and still plays', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await win(page, first);
  await expect(page.getByRole('alert')).toContainText('blocks storage');
  await expectStars(page, 3);
});

test('an endless level is stored whole, and the next is made during play', async ({ page }) => {
  const address = '/endless/flight/gentle';
  await page.goto('./#/endless');
  await page.getByRole('link', { name: 'Gentle' }).first().click();
  await expect.poll(async () => (await queueAt(page, address)).length, { timeout: 90_000 }).toBe(2);
  const [level, next] = (await queueAt(page, address)).map((code) => decode(code));

  const [opening, ...rest] = solve(level).moves;
  await play(page, [opening]);
  await page.reload();
  await expect(page.locator('.status-count')).toHaveText('Move 2');
  await play(page, rest);
  await expect(winCard(page)).toContainText('+15 stardust');
  await button(page, 'Next level').click();
  await winLevel(page, next);
});

test('an endless dense board is made, hinted, resumed and won, with the next one ready', async ({
  page,
}) => {
  const address = '/endless/dense/gentle';
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('./#/endless');
  await page.getByRole('link', { name: /^Gentle.*cells/ }).click();
  await expect.poll(async () => (await queueAt(page, address)).length, { timeout: 90_000 }).toBe(2);
  const [level, next] = (await queueAt(page, address)).map((code) => decode(code));

  const [opening, ...rest] = solve(level).moves;
  await play(page, [opening]);
  await askFor(page, 'Show me a safe move');
  await expect(note(page)).toContainText('A safe move');
  await page.goto('./#/');
  await page.reload();
  await page.getByRole('link', { name: 'Continue Endless · Dense boards' }).click();
  await expect(page.locator('.status-count')).toHaveText(`${rest.length} left`);
  await page.route('**/generator.worker*', (route) => route.abort());
  await play(page, rest);
  await expect(winCard(page)).toContainText('+5 stardust');
  await button(page, 'Next level').press('Enter');
  await expect(pieces(page)).toHaveCount(next.arrows.length);
});

test('a next level that failed in the background is made when the player moves on', async ({
  page,
}) => {
  const level = parseGrid(QUEUE);
  await seedSave(page, { generated: { '/endless/flight/gentle': [encode(level)] } });
  await page.route('**/generator.worker*', (route) => route.abort());
  await Promise.all([page.waitForEvent('requestfailed'), page.goto('./#/endless/flight/gentle')]);
  await page.unrouteAll();
  await winLevel(page, level);
  await button(page, 'Next level').press('Enter');
  await expect(pieces(page).nth(4)).toBeVisible({ timeout: 90_000 });
});

test('making a level shows progress, and cancel stops the worker', async ({ page }) => {
  // A worker that never answers holds the screen still for as long as the test needs.
  await page.route('**/generator.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  const [worker] = await Promise.all([
    page.waitForEvent('worker'),
    page.goto('./#/endless/flight/fiendish'),
  ]);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await Promise.all([
    worker.waitForEvent('close'),
    page.getByRole('link', { name: 'Cancel' }).click(),
  ]);
});

test('the daily puzzle is made, won, and remembered', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-01-04T12:00') });
  await page.goto('./#/daily');
  await expect(pieces(page).first()).toBeVisible({ timeout: 90_000 });
  const [code] = await queueAt(page, '/daily/2027-01-04');
  expect(analyze(decode(code), { reasoner: true }).grade).toBe(2);
  await winLevel(page, decode(code));
  await button(page, 'Done').click();
  await expect(page.getByRole('link', { name: 'Daily 3 of 3 stars' })).toBeVisible();
});
