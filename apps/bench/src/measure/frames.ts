import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Look } from '@arrow-exodus/board';
import type { FlightLevelJson } from '@arrow-exodus/core';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { BoardPage } from './board-page';

declare const boardPage: BoardPage;

const SCRIPT = fileURLToPath(new URL('board-page.global.js', import.meta.url));
const WINDOW = { width: 1100, height: 760 };
const [MIDDLE_X, MIDDLE_Y] = [WINDOW.width / 2, WINDOW.height / 2];
const MILLISECONDS_BETWEEN_TAPS = 200;

/** How smoothly a page ran while a hand did one thing to it. */
export interface Smoothness {
  readonly perSecond: number;
  readonly longestFrame: number;
  /** CPU milliseconds of the page's main thread, for each frame. */
  readonly work: number;
}

/** A board in a page of its own, driven by real input events, hit tests and all. */
export class DrivenBoard {
  private constructor(
    private readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  static async open(browser: Browser, level: FlightLevelJson, look: Look): Promise<DrivenBoard> {
    const page = await browser.newPage({ viewport: WINDOW, hasTouch: true });
    await page.addScriptTag({ path: SCRIPT });
    await page.evaluate(([json, name]) => boardPage.open(JSON.parse(json), name), [
      JSON.stringify(level),
      look,
    ] as const);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    return new DrivenBoard(page, devtools);
  }

  close = () => this.page.close();

  /** Five taps a second, on these arrows in turn. Throws unless every one reached the game. */
  async tap(arrows: readonly number[]): Promise<Smoothness> {
    const spots: [number, number][] = [];
    for (const arrow of arrows) {
      const box = await this.page.locator(`[data-piece="${arrow}"] [role=button]`).boundingBox();
      if (box) spots.push([box.x + box.width / 2, box.y + box.height / 2]);
    }
    const smoothness = await this.watch(async () => {
      for (const spot of spots)
        await Promise.all([this.page.touchscreen.tap(...spot), sleep(MILLISECONDS_BETWEEN_TAPS)]);
    });
    const landed = await this.page.evaluate(() => boardPage.taps());
    if (landed !== arrows.length) throw new Error(`${landed} of ${arrows.length} taps landed`);
    return smoothness;
  }

  /** Two fingers part and close, again and again, and end apart. */
  pinch(steps: number): Promise<Smoothness> {
    return this.drag(steps, (share) => {
      const reach = 160 - 100 * Math.cos(share * 3 * Math.PI);
      return [-reach, reach].map((dx) => ({ x: MIDDLE_X + dx, y: MIDDLE_Y }));
    });
  }

  /** One finger goes round in circles. */
  pan(steps: number): Promise<Smoothness> {
    return this.drag(steps, (share) => {
      const angle = share * 4 * Math.PI;
      return [{ x: MIDDLE_X + 300 * Math.cos(angle), y: MIDDLE_Y + 300 * Math.sin(angle) }];
    });
  }

  /** The browser takes one move a frame, which sets the pace. */
  private drag(steps: number, fingersAt: (share: number) => { x: number; y: number }[]) {
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', share?: number) =>
      this.devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: share === undefined ? [] : fingersAt(share),
      });
    return this.watch(async () => {
      await touch('touchStart', 0);
      for (let step = 1; step <= steps; step++) await touch('touchMove', step / steps);
      await touch('touchEnd');
    });
  }

  private async watch(act: () => Promise<void>): Promise<Smoothness> {
    const busy = async () => {
      const { metrics } = await this.devtools.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
    };
    // Whatever came before has time to be drawn.
    await sleep(1200);
    const before = await busy();
    await this.page.evaluate(() => boardPage.takeFrames());
    await act();
    const times = await this.page.evaluate(() => boardPage.takeFrames());
    const gaps = times.slice(1).map((time, i) => time - times[i]);
    return {
      perSecond: (1000 * gaps.length) / (times[gaps.length] - times[0]),
      longestFrame: Math.max(...gaps),
      work: ((await busy()) - before) / gaps.length,
    };
  }
}
