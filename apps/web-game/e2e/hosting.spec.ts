// The game on a host of its own, which has another page beside it and gets a new release.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { button } from './player';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

test.use({ serviceWorkers: 'allow' });

test('the host keeps its other pages, and a new release is offered and taken', async ({ page }) => {
  let release = 1;
  const host = createServer(async ({ url }, response) => {
    const path = new URL(url, 'http://host').pathname.replace(/\/$/, '/index.html');
    const file = await readFile(join(process.env.GAME_DIST ?? 'dist', path)).catch(
      () => '<h1>The host’s own page</h1>',
    );
    response.setHeader('content-type', `${TYPES[extname(path)] ?? 'text/html'}; charset=utf-8`);
    response.end(path === '/sw.js' ? `${file}\n// ${release}` : file);
  });
  await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
  const root = `http://127.0.0.1:${host.address().port}/`;
  try {
    await page.goto(root);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await expect(page.locator('.notice')).toHaveCount(0);
    await page.goto(`${root}blog/`);
    await expect(page.getByRole('heading')).toHaveText('The host’s own page');

    await page.goto(root);
    release++;
    await page.reload();
    await expect(page.locator('.notice')).toContainText('A new version is ready');
    await page.reload();
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    const isWaiting = () => navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null);
    expect(await page.evaluate(isWaiting)).toBe(false);
    await expect(page.locator('.notice')).toHaveCount(0);
  } finally {
    host.closeAllConnections();
    host.close();
  }
});
