import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';

/** Runs in the page: the last match that has this text, with open shadow roots searched too. */
function look(selector, text) {
  const roots = [
    document,
    ...[...document.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? []),
  ];
  const matches = roots
    .flatMap((root) => [...root.querySelectorAll(selector)])
    .filter((each) => `${each.textContent} ${each.ariaLabel}`.includes(text));
  const isMoving = roots
    .flatMap((root) => root.getAnimations())
    .some(
      ({ playState, effect }) => playState === 'running' && effect.getTiming().iterations === 1,
    );
  matches.at(-1)?.scrollIntoView({ block: 'nearest' });
  const box = isMoving ? undefined : matches.at(-1)?.getBoundingClientRect().toJSON();
  return { count: matches.length, box };
}

/** What a player does, on any browser that can go, evaluate, click and type. */
export function visitorOf(browser, baseUrl) {
  const find = (selector, text = '') => browser.evaluate(look, selector, text);

  async function see(selector, text) {
    const boxes = [];
    const lookAgain = async () => {
      boxes.push((await find(selector, text)).box);
      return boxes.at(-1);
    };
    await expect.poll(lookAgain, { message: `${selector} ${text ?? ''}` }).toBeTruthy();
    return boxes.at(-1);
  }

  let last = [0, 0];
  async function clickAt(x, y) {
    // A click near the last one must wait, or it is the second half of a double tap.
    if (Math.hypot(x - last[0], y - last[1]) < 30) await sleep(350);
    last = [x, y];
    await browser.click(x, y);
  }

  return {
    ...browser,
    see,
    clickAt,
    async open(hash) {
      await browser.goto('about:blank');
      await browser.goto(`${baseUrl}#${hash}`);
    },
    async click(selector, text) {
      const { x, y, width, height } = await see(selector, text);
      await clickAt(x + width / 2, y + height / 2);
    },
    count: (selector) => expect.poll(async () => (await find(selector)).count),
  };
}
