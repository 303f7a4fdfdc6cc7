import { gzipSync } from 'node:zlib';
import { decode } from '@arrow-exodus/codec';
import { flightChapters } from '@arrow-exodus/levels';
import { expect, test } from '@playwright/test';
import { pieces, winCard, winLevel } from './player';

const [first] = flightChapters()[0].levels;

test('at most 150 KB of gzipped script loads before the first level, all of it our own', async ({
  page,
  baseURL,
}) => {
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto('./');
  await page.getByRole('link', { name: /^Play/ }).click();
  await expect(pieces(page).first()).toBeVisible();

  let bytes = 0;
  for (const url of urls.filter((each) => each.endsWith('.js'))) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThanOrEqual(150_000);
  expect(urls.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test.describe('installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit everything works offline', async ({ page, context }) => {
    await page.goto('./');
    const manifest = await (await page.request.get('manifest.webmanifest')).json();
    expect(manifest).toMatchObject({ start_url: './', scope: './', display: 'standalone' });
    for (const { src } of manifest.icons) {
      expect((await page.request.get(src)).headers()['content-type']).toBe('image/png');
    }
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

    await context.setOffline(true);
    await page.reload();
    await page.getByRole('link', { name: /^Play/ }).click();
    await winLevel(page, decode(first.code));
    // The chart needs the solver's worker, and the rules are a chunk that was never opened.
    await expect(winCard(page).getByRole('figure')).toBeVisible();
    await page.goto('./#/rules');
    await expect(page.getByRole('heading', { name: 'Spinners' })).toBeVisible();
  });
});
