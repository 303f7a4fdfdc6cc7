import { findChromium, QUIET_FLAGS } from '@arrow-exodus/browser';
import { type FlightLevelJson, initialState, legalMoves, parseLevel } from '@arrow-exodus/core';
import { chromium } from '@playwright/test';
import { duration } from '../format';
import { DrivenBoard, type Smoothness } from '../measure/frames';
import { monotoneBoard } from '../samples/monotone-board';
import type { Section } from '../section';

const ARROWS = 1000;
const FRAMES_A_SECOND = 60;

export const board: Section = {
  id: 'board',
  title: 'The board in a browser',
  async run({ size, progress }) {
    const executablePath = findChromium();
    if (!executablePath)
      return [{ kind: 'text', text: 'Not measured: put Chromium on PATH, or set CHROMIUM_PATH.' }];
    const { level } = monotoneBoard(ARROWS);
    const seconds = size(4, 12);
    const results: [string, Smoothness][] = [];
    const browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
    try {
      for (const look of ['tiles', 'lines'] as const) {
        progress(look);
        const driven = await DrivenBoard.open(browser, level, look);
        results.push(
          [`${look}, tapped`, await driven.tap(tapsOn(level, 5 * seconds))],
          [`${look}, zoomed`, await driven.pinch(FRAMES_A_SECOND * seconds)],
          [`${look}, panned`, await driven.pan(FRAMES_A_SECOND * seconds)],
        );
        await driven.close();
      }
    } finally {
      await browser.close();
    }
    const slowest = Math.min(...results.map(([, { perSecond }]) => perSecond));
    return [
      {
        kind: 'table',
        title: `${ARROWS} arrows of nine cells, in Chromium ${browser.version()} with no GPU`,
        columns: ['Look and input', 'Frames a second', 'Longest frame', 'Main thread, a frame'],
        rows: results.map(([name, { perSecond, longestFrame, work }]) => [
          name,
          perSecond.toFixed(1),
          duration(longestFrame),
          duration(work),
        ]),
      },
      {
        kind: 'target',
        name: `a board of ${ARROWS} arrows, tapped, zoomed and panned`,
        goal: `${FRAMES_A_SECOND} frames a second, to the nearest frame`,
        measured: `${slowest.toFixed(1)} at the slowest`,
        met: Math.round(slowest) >= FRAMES_A_SECOND,
      },
    ];
  },
};

/** Free arrows from all round the board, and every fourth time a blocked one in the thick of it. */
function tapsOn(json: FlightLevelJson, count: number): number[] {
  const level = parseLevel(json);
  const free = legalMoves(level, initialState(level));
  return Array.from({ length: count }, (_, i) =>
    i % 4 === 3 ? ARROWS / 2 : free[Math.floor((i * free.length) / count)],
  );
}
