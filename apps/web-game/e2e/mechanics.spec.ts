import { expect, test } from '@playwright/test';
import { button, note, openGrid, play, seedSave } from './player';

test('a tap that a gate, a shutter or a special rule blocks says so', async ({ page }) => {
  const cases = [
    ['>..^\n1,0: gate red\n3,0: key red', [0], 'stays closed until the ringed arrow has left'],
    ['>..^\n1,0: shutter red\n3,0: key red', [1, 0], 'shutter has fallen'],
    ['>..S\n..NW\nvariant: noRevisit', [0], 'may enter a cell twice'],
    ['r>S\nu.W\nvariant: ownBodyBlocks', [0], 'own body blocks it'],
  ];
  for (const [grid, moves, words] of cases) {
    await openGrid(page, grid);
    await play(page, moves);
    await expect(note(page)).toContainText(words);
  }
});

test('a level with a variant says so, even to one who has met it', async ({ page }) => {
  await seedSave(page, { taught: ['blocking', 'twin', 'twinsPass'] });
  await openGrid(page, '>.<\nvariant: twinsPass\n0,0: twin a\n2,0: twin a');
  await expect(page.locator('.lesson')).toContainText('twins fly through each other');
  await page.goto('./#/');
  await button(page, '中文').click();
  await page.goBack();
  await expect(page.locator('.lesson')).toContainText('双子箭可以穿过彼此');
});
