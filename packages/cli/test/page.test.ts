import { pathToFileURL } from 'node:url';
import { findChromium, QUIET_FLAGS } from '@arrow-exodus/browser';
import { type Browser, chromium, type Page } from '@playwright/test';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { HEAD_ON, queue, TRAP } from './boards';
import { cli } from './cli';
import { scratch } from './scratch';

// The report, in a browser the size of a small phone.
const fileOf = scratch();
const HOSTILE = `</script></title><img src=x onerror="document.title='run'">&amp;`;
const troubles = [];
let browser: Browser;
let page: Page;

beforeAll(async () => {
  const queues = Array.from({ length: 120 }, (_, i) =>
    queue(1 + ((i * 7) % 60), { name: `Queue ${i}` }),
  );
  const pack = [queue(2, { name: HOSTILE, id: HOSTILE }, 2), TRAP, HEAD_ON, ...queues].join('\n');
  const out = fileOf('report.html');
  await cli(['report', '--out', out, '--title', HOSTILE], pack);
  browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
  page = await browser.newPage({ viewport: { width: 320, height: 568 } });
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('console', (message) => troubles.push(message.text()));
  page.on(
    'request',
    (request) => /^(data|blob):|report\.html/.test(request.url()) || troubles.push(request.url()),
  );
  await page.goto(pathToFileURL(out).href);
}, 120_000);

afterAll(() => browser?.close());

const names = () =>
  page.locator('#levels tbody tr:visible th bdi:first-child:not(small *)').allTextContents();
const sortBy = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
const isDrawn = (image) => image.evaluate(({ naturalWidth }) => naturalWidth > 0);

test('names stay text, and the page fits the screen', async () => {
  expect([await page.locator('h1').textContent(), (await names())[0]]).toEqual([HOSTILE, HOSTILE]);
  expect(await page.title()).toBe(`${HOSTILE}: level report`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('the losing move is drawn and told, and enlarges', async () => {
  const card = page.locator('#losable-2');
  expect(await card.textContent()).toContain(
    'Tap 1, the arrow at (1,1), loses the game. This tap breaks the marked wall, which A needs.',
  );
  await card.locator('.picture').first().click();
  await expect.poll(() => isDrawn(page.locator('dialog img')), { timeout: 20_000 }).toBe(true);
  await page.getByRole('button', { name: 'Close' }).click();
  expect(await page.locator('dialog').isVisible()).toBe(false);
});

test('a late picture wakes when it comes into view', async () => {
  const image = page.locator('#level-123 img');
  expect(await isDrawn(image)).toBe(false);
  await image.scrollIntoViewIfNeeded();
  await expect.poll(() => isDrawn(image), { timeout: 20_000 }).toBe(true);
});

test('a column sorts both ways, by number, with the unmeasured last', async () => {
  await sortBy('Search effort');
  expect((await names()).slice(0, 3)).toEqual(['Trap', 'Queue 0', 'Queue 60']);
  await sortBy('Search effort');
  const falling = await names();
  expect([falling[0], falling[1], falling.at(-1)]).toEqual(['Queue 17', 'Queue 77', 'Head on']);
});

test('rows are filtered, and a link finds one that was hidden', async () => {
  await page.getByLabel('Show only').selectOption('losable');
  expect(await names()).toEqual(['Trap']);
  await page.getByLabel('Show only').selectOption('');
  await page.getByLabel('Find a name or id').fill('queue 119');
  expect(await names()).toEqual(['Queue 119']);
  await page.locator('#unsolvable-3 h4 > a').click();
  expect(await page.locator('#level-3').isVisible()).toBe(true);
});

test('nothing was fetched, refused or thrown', () => {
  expect(troubles).toEqual([]);
});
