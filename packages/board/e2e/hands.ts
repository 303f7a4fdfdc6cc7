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
  await page.setContent(`<!doctype html><body style="margin:0">${html}`);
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

/** Touches through some points. Each is `gap` seconds after the last by its own stamp, however busy the machine. */
export async function touch(page, strokes, gap = 0.12) {
  const screen = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  const send = (type, points) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: [points].flat(), timestamp });
  for (const stroke of strokes) {
    const [first, ...rest] = [stroke].flat();
    await send('touchStart', first);
    for (const points of rest) await send('touchMove', points);
    await send('touchEnd', []);
    timestamp += gap;
  }
}
