import { encode, parseGrid } from '@arrow-exodus/codec';
import { expect, test } from '@playwright/test';
import { FACE_OFF, QUEUE } from './boards';
import { button, note, openGrid, pieces, winLevel } from './player';

const code = encode(parseGrid(`name: Messy\n${QUEUE}`));
const body = code.slice('AEX1:'.length);

test('a link opens its level however it was mangled on the way', async ({ page }) => {
  const mangled = [
    encodeURIComponent(code),
    `aex1:${body}`,
    `AEX1：${body}`,
    `${code}).`,
    `"${code}"`,
    `/${code}`,
    `${code}?utm_source=chat`,
    `AEX1:${body.slice(0, 5)}\u200b${body.slice(5)}`,
    `AEX1:${body.slice(0, 9)}%0D%0A${body.slice(9)}`,
    `try this one: ${code}, it is good`,
  ];
  for (const hash of mangled) {
    await page.goto('./#/nowhere');
    await expect(page.getByRole('alert')).toBeVisible();
    await page.goto(`./#${hash}`);
    await expect(page.getByRole('heading', { level: 1 }), hash).toHaveText('Messy');
  }
});

test('a bad link names its cause and offers a way on', async ({ page }) => {
  await page.goto(`./#${code.slice(0, -4)}`);
  await expect(page.getByRole('alert')).toContainText(/cut off|damaged/);
  await expect(page.getByText('Python')).toBeVisible();
  await page.goto('./#%E0%A4%A');
  await expect(page.getByRole('alert')).toContainText('no level code');

  await page.getByLabel('Paste a link or a code').fill(`look: https://example.com/#${code}`);
  await button(page, 'Open').click();
  await expect(pieces(page)).toHaveCount(4);
  await page.goBack();
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('heading', { name: 'Arrow Exodus' })).toBeVisible();
});

test('the paste box takes the game’s own links', async ({ page, baseURL }) => {
  await page.goto('./#/nowhere');
  await page.getByLabel('Paste a link or a code').fill(`try ${baseURL}#/flight/3-7.`);
  await button(page, 'Open').click();
  await expect(page.getByRole('heading', { name: 'Level 3-7' })).toBeVisible();
});

test('an unsolvable level says so before the first tap', async ({ page }) => {
  await openGrid(page, `${FACE_OFF}\n..v`);
  await expect(note(page)).toContainText('This level cannot be won');
  await expect(note(page)).toContainText('A and B wait for each other');
});

test('a shared level keeps a best, earns nothing, and its name stays text', async ({ page }) => {
  const name = '<img src=x onerror=alert(1)>';
  await winLevel(page, await openGrid(page, `name: ${name}\n${QUEUE}`));
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(page.locator('.best').getByRole('img', { name: '3 of 3 stars' })).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.locator('.stardust')).toContainText('30');
});
