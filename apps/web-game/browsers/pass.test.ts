// A short pass through the built game in the engines that Playwright's tests do not reach.
import { openFirefox } from '@arrow-exodus/browser/firefox';
import { openWebKit } from '@arrow-exodus/browser/webkit';
import { decode, encode, parseGrid } from '@arrow-exodus/codec';
import { flightChapters } from '@arrow-exodus/levels';
import { solve } from '@arrow-exodus/solver';
import { preview } from 'vite';
import { afterAll, expect, inject, test } from 'vitest';
import { DIAL_STANDOFF, ONE_WALL, SPARE_LEFT, SPARE_RIGHT, TOP } from '../e2e/boards';
import { visitorOf } from './visitor';

const ARROWS = '[data-piece] [role="button"]';

const server = await preview({ preview: { host: '127.0.0.1', port: 0 } });
afterAll(() => server.close());
const openBrowser = { Firefox: openFirefox, WebKit: openWebKit }[inject('engine')];
const visitor = visitorOf(await openBrowser(), server.resolvedUrls.local[0]);
afterAll(() => visitor.close());

async function play(moves) {
  for (const move of moves) {
    if (typeof move === 'number') await visitor.click(`[data-piece="${move}"] [role="button"]`);
    else await visitor.click('button', `Turn ${move}`);
  }
}

test('a level is won, its card is whole and no taller than it needs, and the win is kept', async () => {
  await visitor.open('/');
  await visitor.click('.continue');
  await play(solve(decode(flightChapters()[0].levels[0].code)).moves);
  await visitor.see('.win figure');
  const card = await visitor.see('.win', 'Flawless');
  const summary = await visitor.see('.win-summary');
  const actions = await visitor.see('.win-actions');
  expect(card.top).toBeGreaterThan(0);
  expect(card.bottom).toBeLessThan(await visitor.evaluate(() => innerHeight));
  expect(card.height).toBeLessThan(520);
  expect(summary.top).toBeGreaterThan(card.top);
  expect(actions.bottom).toBeLessThan(card.bottom);
  await visitor.click('.win a', 'Next level');
  await visitor.see('h1', 'Level 1-2');
  await visitor.open('/flight');
  await visitor.see('.top-bar .chip', 'Stars: 3');
});

test('a lost game is explained, and the dial turns', async () => {
  await visitor.open(encode(parseGrid(ONE_WALL)));
  await play([TOP, SPARE_LEFT, SPARE_RIGHT]);
  await visitor.see('.note', 'Move 1 lost the level');
  await visitor.click('button', 'Rewind to move 1');
  await visitor.count(ARROWS).toBe(4);

  const dial = parseGrid(DIAL_STANDOFF);
  await visitor.open(encode(dial));
  await play(solve(dial).moves);
  await visitor.see('.win', 'Flawless');
});

test('a dialog closes from its backdrop, not from its body, and gives a hint', async () => {
  await visitor.open(encode(parseGrid(ONE_WALL)));
  await visitor.click('.toolbar button', 'Hint');
  await visitor.click('dialog h2');
  await visitor.count('dialog[open]').toBe(1);
  await visitor.clickAt(20, 300);
  await visitor.count('dialog[open]').toBe(0);
  await visitor.type('h');
  await visitor.click('dialog button', 'Show me a trap');
  await visitor.see('.note', 'The crossed move is a trap');
});

test('the designer draws, checks, saves and test-plays', async () => {
  await visitor.open(`/designer/copy/${encode(parseGrid('^..\n...\n...'))}`);
  await visitor.count('[data-piece]').toBe(1);
  await visitor.click('.designer-stage');
  await visitor.count('[data-piece]').toBe(2);
  await visitor.see('[data-status]', 'Solvable');
  await visitor.click('[aria-keyshortcuts="Control+S"]');
  await visitor.see('.top-bar button', 'Saved');
  await visitor.click('[aria-keyshortcuts="F6"]');
  await play([0, 1]);
  await visitor.see('.win', 'Flawless');
});
