import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findChromium, QUIET_FLAGS } from '@arrow-exodus/browser';
import { decode } from '@arrow-exodus/codec';
import { solve } from '@arrow-exodus/solver';
import { chromium, expect as expectOfPage } from '@playwright/test';
import { build, preview } from 'vite';
import { afterAll, beforeAll, it, onTestFinished } from 'vitest';
import { emptyProject, filesIn, ROOT, read } from './repository';

const expect = expectOfPage.configure({ timeout: 30_000 });
const project = emptyProject();
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });

beforeAll(() => {
  const tarballs = ['core', 'codec', 'solver', 'board'].map((name) => {
    const tarball = join(project.folder, `${name}.tgz`);
    project.run('pnpm', ['pack', '--out', tarball], { cwd: join(ROOT, 'packages', name) });
    return tarball;
  });
  const { react } = JSON.parse(read('examples/react-app/package.json')).dependencies;
  project.install(...tarballs, `react@${react}`, `react-dom@${react}`);
});
afterAll(() => browser.close());

async function visit(url) {
  const page = await browser.newPage({ viewport: { width: 600, height: 800 } });
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  onTestFinished(() => {
    expect(errors).toEqual([]);
    return page.close();
  });
  await page.goto(url);
  return page;
}

/** Copies an example to where only the tarballs are installed, builds it there and serves it. */
async function visitBuilt(name) {
  for (const file of filesIn(`examples/${name}`, /./))
    cpSync(join(ROOT, file), join(project.folder, file));
  const settings = { root: join(project.folder, 'examples', name), logLevel: 'error' };
  await build(settings);
  const server = await preview({ ...settings, preview: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  return visit(server.resolvedUrls.local[0]);
}

const levelsIn = (file) =>
  read(file)
    .match(/AEX1:\w+/g)
    .map((code) => decode(code));

async function win(board, level) {
  for (const move of solve(level).moves)
    await board.locator(`[data-piece="${move}"] [role=button]`).click();
}

it('the plain page plays both its boards straight from the disk', async () => {
  project.write('index.html', read('examples/plain-page/index.html'));
  const page = await visit(pathToFileURL(join(project.folder, 'index.html')).href);
  for (const [index, level] of levelsIn('examples/plain-page/index.html').entries())
    await win(page.locator('arrow-exodus-board').nth(index), level);
  await expect(page.locator('output')).toHaveText('2');
});

it('the React app is won and restarted', async () => {
  const page = await visitBuilt('react-app');
  const [level] = levelsIn('examples/react-app/src/main.tsx');
  await win(page, level);
  await expect(page.getByRole('status')).toHaveText('Cleared!');
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(page.locator('[data-piece]')).toHaveCount(level.arrows.length);
});

it('in the canvas game a tail snakes, and a player falls into the trap, learns why and wins', async () => {
  const page = await visitBuilt('canvas-game');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  const canvas = page.locator('canvas');
  const status = page.getByRole('status');
  const box = await canvas.boundingBox();
  const tap = (...cell) =>
    page.mouse.click(
      ...cell.map((at, axis) => [box.x, box.y][axis] + ((at + 0.5) * box.width) / 7),
    );
  const isInked = (cell) =>
    canvas.evaluate((element, at) => {
      const [x, y] = at.map((each) => ((each + 0.5) * element.width) / 7);
      const [red, , blue] = element.getContext('2d').getImageData(x, y, 1, 1).data;
      return blue > red + 50;
    }, cell);

  await tap(5, 2);
  await expect(status).toHaveText('Blocked.');
  await tap(2, 5);
  await page.clock.runFor(170);
  // The tip has left its cell, the body is still in the bend, and the head has flown on.
  const inked = [await isInked([2, 5]), await isInked([0, 3]), await isInked([2, 3])];
  expect(inked).toEqual([false, true, true]);

  await page.clock.resume();
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(status).toContainText('Move 1 lost. The arrow at (3,1) can never leave');
  await page.getByRole('button', { name: 'Undo' }).click();
  await tap(3, 1);
  await tap(6, 3);
  await tap(5, 2);
  await tap(1, 3);
  await expect(status).toHaveText('Cleared!');
});
