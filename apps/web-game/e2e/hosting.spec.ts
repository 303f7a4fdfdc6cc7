// The game on a host of its own, which has another page beside it and gets a new release.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { askFor, button, note, pieces } from './player';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const test = base.extend({
  serviceWorkers: 'allow',
  async host({ page }, use) {
    const host = { release: 1 };
    const server = createServer(async ({ url }, response) => {
      const path = new URL(url, 'http://host').pathname.replace(/\/$/, '/index.html');
      // Only `sw.js` and `index.html` keep their addresses from one release to the next.
      const [, release = host.release, name] = /^(?:\/assets(\d))?(.*)/.exec(path);
      const file = join(process.env.GAME_DIST ?? 'dist', name === path ? '' : 'assets', name);
      const content = await readFile(file).catch(() => '<h1>The host’s own page</h1>');
      response.statusCode = Number(release) === host.release ? 200 : 404;
      response.setHeader('content-type', `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`);
      response.setHeader('cache-control', 'no-store');
      if (path !== '/sw.js' && path !== '/index.html') return response.end(content);
      const text = String(content).replaceAll('assets/', `assets${host.release}/`);
      return response.end(text.replaceAll('revision:"', `revision:"${host.release}`));
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    host.root = `http://127.0.0.1:${server.address().port}/`;
    await page.goto(host.root);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await use(host);
    server.closeAllConnections();
    server.close();
  },
});

const takeUpdate = (page) =>
  Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);

test('the host keeps its other pages, and a new release is offered and taken', async ({
  page,
  host,
}) => {
  await expect(page.locator('.notice')).toHaveCount(0);
  await page.goto(`${host.root}blog/`);
  await expect(page.getByRole('heading')).toHaveText('The host’s own page');

  await page.goto(host.root);
  host.release++;
  await page.reload();
  await expect(page.locator('.notice')).toContainText('A new version is ready');
  await page.reload();
  await takeUpdate(page);
  const isWaiting = () => navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null);
  expect(await page.evaluate(isWaiting)).toBe(false);
  await expect(page.locator('.notice')).toHaveCount(0);
});

test('an update moves no board, and other tabs still open Settings and give hints', async ({
  page,
  context,
  host,
}) => {
  const [idle, playing] = [await context.newPage(), await context.newPage()];
  await idle.goto(host.root);
  await playing.goto(`${host.root}#/flight/1-2`);
  await expect(pieces(playing).first()).toBeVisible();
  const place = await pieces(playing).first().boundingBox();
  host.release++;
  await page.reload();
  await expect(playing.locator('.notice')).toContainText('A new version is ready');
  expect(await pieces(playing).first().boundingBox()).toEqual(place);
  await takeUpdate(page);

  await idle.getByRole('link', { name: 'Settings' }).click();
  await expect(button(idle, 'Export to a file')).toBeVisible();
  await Promise.all([playing.waitForEvent('load'), askFor(playing, 'Show me a safe move')]);
  await expect(pieces(playing).first()).toBeVisible();
  await askFor(playing, 'Show me a safe move');
  await expect(note(playing)).toContainText('A safe move');
});
