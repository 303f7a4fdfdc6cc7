import { expect, test } from '@playwright/test';
import { open, piece, pieces } from './hands';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openElement(page, grid, attributes = '') {
  await open(page, `<arrow-exodus-board ${attributes}></arrow-exodus-board>`);
  await page.evaluate((text) => {
    window.element = document.querySelector('arrow-exodus-board');
    window.events = [];
    for (const type of ['tap', 'win', 'lose', 'stuck', 'error'])
      element.addEventListener(type, ({ detail }) => events.push(`${type} ${detail.lives ?? ''}`));
    element.setAttribute('level', codeOf(text));
  }, grid);
}

test('a level is played with lives, undo and events', async ({ page }) => {
  await openElement(page, '>.>.');
  await piece(page, 0).dblclick();
  await expect(page.getByRole('status')).toHaveText('Blocked by the marked arrow.');
  await piece(page, 1).click();
  await button(page, 'Undo').click();
  await expect(page.getByRole('img', { name: '2 lives' })).toBeVisible();
  for (const index of [1, 0]) await piece(page, index).click();
  await expect(page.getByRole('status')).toHaveText('Cleared!');
  expect(await page.evaluate('events.join()')).toBe('tap 2,tap 2,tap 2,tap 2,win 2');
});

test('the bar says what it counts, so that the number is not taken for lives', async ({ page }) => {
  await openElement(page, '<.>');
  await expect(page.getByRole('status')).toHaveText('2 arrows left');
  await piece(page, 0).click();
  await expect(page.getByRole('status')).toHaveText('1 arrow left');
  await page.evaluate(() => {
    element.level = codeOf('. .\na1 . b1\n. .\nneedles: a=0 b=3');
  });
  await expect(page.getByRole('status')).toHaveText('2 pieces left');
});

test('a blocker outside a zoomed view is shown on request', async ({ page }) => {
  await openElement(page, `${'.'.repeat(19)}>${'.'.repeat(19)}^`, 'style="height:400px"');
  const show = button(page, 'Show what is in the way');
  await piece(page, 0).click();
  await expect(page.getByRole('status')).toContainText('Blocked');
  await expect(show).toHaveCount(0);
  for (let i = 0; i < 3; i++) await button(page, 'Zoom in').press('Enter');
  await page.evaluate(() => void element.tap(0));
  await expect(piece(page, 1)).not.toBeInViewport();
  await show.click();
  for (const index of [0, 1]) await expect(piece(page, index)).toBeInViewport({ ratio: 0.99 });
});

test('a lost game takes no tap or undo, only a restart', async ({ page }) => {
  await openElement(page, '^.>.<', 'lives="1" lang="zh-CN"');
  await page.evaluate(() => [element.tap(0), element.tap(1), element.undo(), element.tap(2)]);
  await expect(page.getByRole('status')).toHaveText('生命用完了。');
  expect(await page.evaluate('events.join()')).toBe('tap 1,stuck 1,tap 0,lose 0');
  await expect(pieces(page)).toHaveCount(2);
  await button(page, '重来').click();
  await expect(pieces(page)).toHaveCount(3);
});

test('a dial turns by its buttons, and a game survives a move in the page', async ({ page }) => {
  await openElement(page, '. .\na1 . b1\n. .\nneedles: a=0 b=3');
  await button(page, 'Turn right').click();
  await piece(page, 0).click();
  await page.evaluate(() => {
    document.body.append(element);
    element.words = { remaining: (count) => `<b>${count}</b>` };
  });
  await expect(page.getByRole('status')).toHaveText('<b>1</b>');
  await expect(pieces(page)).toHaveCount(1);
});

test('a bad level or attribute is shown with its cause, and can be put right', async ({ page }) => {
  await openElement(page, '>.', 'lives="none"');
  await expect(page.getByRole('alert')).toContainText('lives: expected a whole number');
  await page.evaluate(() => {
    element.removeAttribute('lives');
    element.level = codeOf('>.').slice(0, -2);
  });
  await expect(page.getByRole('alert')).toContainText('This level cannot be shown');
  await page.evaluate(() => element.setAttribute('level', JSON.stringify(parseGrid('^^'))));
  await expect(pieces(page)).toHaveCount(2);
  expect(await page.evaluate('events.join()')).toBe('error ,error ');
});
