// Opens the test pages, and does to them what a hand would.
import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions } from 'vite';

const scripts = new Map();

async function bundle(name) {
  const entry = fileURLToPath(new URL(`pages/${name}.ts`, import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['@arrow-exodus/source', ...defaultClientConditions] },
    // StrictMode does its checks only in development.
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { write: false, minify: false, lib: { entry, name, formats: ['iife'] } },
  });
  return output[0].code;
}

export async function open(page, html = '', name = 'plain') {
  if (!scripts.has(name)) scripts.set(name, await bundle(name));
  await page.setContent(
    `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0">${html}`,
  );
  await page.addScriptTag({ content: scripts.get(name) });
}

/** A game that fills the window. The page has it as `game`, `board` and `log`. */
export async function openGrid(page, grid, options) {
  await open(page);
  await page.evaluate((given) => void mount(...given), [grid, options]);
}

export const piece = (within, index) => within.locator(`[data-piece="${index}"] [role=button]`);
export const pieces = (within) => within.locator('[data-piece] [role=button]');
export const logOf = (page) => page.evaluate('log');
export const filled = (side) => Array(side).fill('^'.repeat(side)).join('\n');

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * A touch screen. Each event is stamped with the milliseconds given, however busy the machine.
 * `start` and `move` take all the fingers that are down, and `end` those that lift (default: all).
 */
export async function touchScreen(page) {
  const screen = await page.context().newCDPSession(page);
  const began = Date.now();
  const send =
    (type) =>
    (milliseconds, points = []) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: [points].flat(),
        timestamp: (began + milliseconds) / 1000,
      });
  return { start: send('touchStart'), move: send('touchMove'), end: send('touchEnd') };
}

/** Touches through some points. Each stroke is `gap` seconds after the last. */
export async function touch(page, strokes, gap = 0.12) {
  const { start, move, end } = await touchScreen(page);
  for (const [index, stroke] of strokes.entries()) {
    const [first, ...rest] = [stroke].flat();
    const time = index * gap * 1000;
    await start(time, first);
    for (const points of rest) await move(time, points);
    await end(time);
  }
}
