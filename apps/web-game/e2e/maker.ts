// What a maker does in the designer, for its browser tests.
import { decode } from '@arrow-exodus/codec';
import { expect } from '@playwright/test';

export const verdict = (page) => page.locator('[data-status]');
export const panel = (page) => page.getByRole('tabpanel');
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Where cells, written "1,2 1,3", are in the window. */
export function pointsOf(page, cells) {
  return page
    .locator('.designer-stage svg')
    .first()
    .evaluate((svg, written) => {
      const isDial = svg.querySelector('.dial-rim');
      return written.split(' ').map((cell) => {
        const [a, b] = cell.split(',').map(Number);
        const centre = isDial ? new DOMPoint(a + b / 2, b * 0.866) : new DOMPoint(a, b);
        const { x, y } = centre.matrixTransform(svg.getScreenCTM());
        return { x, y };
      });
    }, cells);
}

export async function drag(page, cells, which = 'left') {
  const [first, ...rest] = await pointsOf(page, cells);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down({ button: which });
  for (const { x, y } of rest) await page.mouse.move(x, y);
  await page.mouse.up({ button: which });
}

export async function swipe(page, cells) {
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [first, ...rest] = await pointsOf(page, cells);
  await touch('touchStart', first);
  for (const point of rest) await touch('touchMove', point);
  await touch('touchEnd');
}

/** The draft, as its share code gives it. */
export async function sharedLevel(page, tab = 'Share') {
  await openTab(page, tab);
  return decode(await panel(page).getByRole('textbox').inputValue());
}

export async function openDesigner(page) {
  await page.goto('./#/designer');
  await expect(verdict(page)).toBeVisible();
}

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

/** Pastes a level that opens at once. */
export async function take(page, text) {
  const { id } = (await storedDraft(page)) ?? {};
  await paste(page, text);
  await expect.poll(async () => (await storedDraft(page))?.id).not.toBe(id);
}

export const storedDraft = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('arrow-exodus:designer-draft'))?.draft);
