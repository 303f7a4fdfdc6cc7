import { expect, test } from '@playwright/test';
import { EXAMPLES } from '../src/screens/rules/examples';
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

test('each new rule is taught in play and on the rules page, in both languages', async ({
  page,
}) => {
  const names = {
    en: ['One-use tiles', 'Gates and keys', 'Shutters', 'Sliders', 'Special rule: no crossing'],
    zh: ['一次性地块', '闸门与钥匙', '落闸', '滑行箭', '特殊规则：不得重入'],
  };
  const topics = ['one-use', 'gate', 'shutter', 'slider', 'noRevisit'];
  await seedSave(page, { taught: ['blocking', 'mirror', 'deflector'] });
  for (const language of ['en', 'zh']) {
    for (const [index, topic] of topics.entries()) {
      await openGrid(page, EXAMPLES[topic]);
      await expect(page.locator('.lesson')).toContainText(names[language][index]);
    }
    await page.goto('./#/rules');
    for (const name of names[language])
      await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
    await page.goto('./#/');
    await page.locator('.home-corners button').click();
  }
});

test('the stepper’s lesson says how it leaves', async ({ page }) => {
  await seedSave(page, { taught: ['blocking'] });
  await openGrid(page, EXAMPLES.stepper);
  await expect(page.locator('.lesson')).toContainText('It leaves by hopping off the board');
});
