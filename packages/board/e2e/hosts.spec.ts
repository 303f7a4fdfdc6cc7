// The board inside other people's frameworks and documents.
import { expect, test } from '@playwright/test';
import { open, piece, pieces } from './hands';

let errors = [];

test.beforeEach(async ({ page }) => {
  errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});

test.afterEach(() => expect(errors).toEqual([]));

/** A browser tells only the window of some errors, such as a loop of resizing. */
const logWindowErrors = (page) =>
  page.evaluate(() => addEventListener('error', ({ message }) => console.error(message)));

for (const [name, next] of Object.entries({
  smaller: { grid: '^' },
  'of the same size': { grid: '^.^.' },
  'under a new key': { grid: '^.^.', mountKey: 'next' },
  'a dial': { grid: '. .\na1 . b1\n. .\nneedles: a=0 b=3' },
})) {
  test(`React leaves the last level's tap behind when the next is ${name}`, async ({ page }) => {
    await open(page, '<main><div></div></main>', 'react');
    await piece(page, 1).click();
    await page.evaluate(() => render({ label: 'Same level' }));
    await expect(pieces(page.getByRole('group', { name: 'Same level' }))).toHaveCount(1);
    for (const label of ['Next level', 'Rendered again']) {
      await page.evaluate((props) => render(props), { ...next, label });
      const count = next.grid === '^' ? 1 : 2;
      await expect(pieces(page.getByRole('group', { name: label }))).toHaveCount(count);
    }
  });
}

test('a level written in place on the element starts a new game only when it differs', async ({
  page,
}) => {
  await open(page, '<main><div></div></main>', 'react');
  await expect(pieces(page)).toHaveCount(2);
  await page.evaluate(() => render({ asElement: true, grid: '^^^' }));
  await expect(pieces(page)).toHaveCount(3);
  for (const index of [0, 1]) await piece(page, index).click();
  await expect(page.locator('arrow-exodus-board')).toHaveAttribute('title', '2');
  await expect(pieces(page)).toHaveCount(1);
  await page.evaluate(() => render({ asElement: true, grid: 'vvv' }));
  await expect(pieces(page)).toHaveCount(3);
});

test('a board and the element keep their styles, fit and taps in an iframe, and back out', async ({
  page,
}) => {
  await open(page, '<iframe width="300" height="380"></iframe><arrow-exodus-board>');
  await logWindowErrors(page);
  await page.evaluate(() => {
    const element = document.querySelector('arrow-exodus-board');
    element.level = parseGrid('^^^');
    window.both = [mount('^^^', {}, 'height:150px').box, element];
  });
  const inner = page.frameLocator('iframe');
  await expect(pieces(page)).toHaveCount(6);
  await page.evaluate(() => frames[0].document.body.append(...both));
  for (const surface of await inner.locator('[part=surface]').all())
    await expect(surface).toHaveCSS('position', 'absolute');
  await expect(inner.locator('[part=bar]')).toHaveCSS('display', 'flex');
  await page.locator('iframe').evaluate((frame) => frame.setAttribute('width', 200));
  await expect.poll(async () => (await pieces(inner).first().boundingBox()).width).toBeLessThan(60);
  for (const board of await inner.locator('[data-aex-board]').all()) await piece(board, 2).click();
  await expect(pieces(inner)).toHaveCount(4);

  await page.evaluate(() => document.body.prepend(...both));
  await expect(page.locator('[part=surface]').first()).toHaveCSS('position', 'absolute');
  await expect(page.locator('[part=bar]')).toHaveCSS('display', 'flex');
});

test("a board can be made in a template's clone, before that is in the page", async ({ page }) => {
  await open(page, '<template><div style="height:200px"></div></template>');
  await logWindowErrors(page);
  await page.evaluate(() => {
    const clone = document.querySelector('template').content.cloneNode(true);
    window.log = [];
    createBoard(clone.firstChild, { level: parseGrid('^^'), onTap: (arrow) => log.push(arrow) });
    document.body.append(clone);
  });
  await expect(page.locator('[part=surface]')).toHaveCSS('position', 'absolute');
  await piece(page, 1).click();
  expect(await page.evaluate('log')).toEqual([1]);
  expect((await piece(page, 1).boundingBox()).width).toBeGreaterThan(80);
});

test("a game and a board work inside Vue's ref, which sees each change", async ({ page }) => {
  await open(page, '<output></output><div style="height:200px"></div>');
  await page.evaluate(() => {
    const game = ref(new Game(ref(parseGrid('>.>.')).value));
    const onTap = (arrow) => board.value.animate(game.value.tap(arrow));
    const board = ref(
      createBoard(document.querySelector('div'), { level: game.value.level, onTap }),
    );
    effect(() => board.value.update({ state: game.value.state }));
    effect(() => {
      const { status, lives, moves } = game.value;
      document.querySelector('output').textContent = `${status} ${lives} [${moves}]`;
    });
    window.game = game;
  });
  const output = page.locator('output');
  await piece(page, 0).dblclick();
  await expect(output).toHaveText('playing 2 []');
  for (const index of [1, 0]) await piece(page, index).click();
  await expect(output).toHaveText('won 2 [1,0]');
  for (const [call, text, count] of [
    ['undo', 'playing 2 [1]', 1],
    ['restart', 'playing 3 []', 2],
    ['undo', 'playing 2 [1]', 1],
    ['redo', 'playing 3 []', 2],
  ]) {
    await page.evaluate(`game.value.${call}()`);
    await expect(output).toHaveText(text);
    await expect(pieces(page)).toHaveCount(count);
  }
  expect(await page.evaluate(() => structuredClone(game.value.state).cleared)).toBe(0);
});
