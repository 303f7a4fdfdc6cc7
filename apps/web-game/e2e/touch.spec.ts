import { decode } from '@arrow-exodus/codec';
import { initialState, legalMoves } from '@arrow-exodus/core';
import { pictureChapters } from '@arrow-exodus/levels/pictures';
import { expect, test } from '@playwright/test';
import { centreOf, note, pause, piece, pieces } from './player';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 700 } });

test('on a picture at phone size, a finger loses a life only to a tap that it meant', async ({
  page,
}) => {
  const { code } = pictureChapters().at(-1).levels.at(-1);
  const level = decode(code);
  const free = legalMoves(level, initialState(level));
  const blocked = [...level.arrows.keys()].filter((arrow) => !free.includes(arrow));
  const lives = (name) => expect(page.getByRole('img', { name })).toBeVisible();
  const screen = await page.context().newCDPSession(page);
  /** Each press is a list of fingers. They are a tenth of a second apart by their own stamps. */
  async function press(...presses) {
    await pause(page);
    let timestamp = Date.now() / 1000;
    for (const fingers of presses) {
      const touchPoints = fingers.map(([x, y]) => ({ x, y }));
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await screen.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
      timestamp += 0.1;
    }
  }
  const placeOf = (arrow) => centreOf(piece(page, arrow));

  await page.goto(`./#${code}`);
  await expect(pieces(page)).toHaveCount(level.arrows.length);
  await press([await placeOf(free[0]), await placeOf(blocked[0])]);
  await lives('3 lives');
  await expect(pieces(page)).toHaveCount(level.arrows.length);

  const covers = (arrow, cell) =>
    [level.arrows[arrow].at, ...(level.arrows[arrow].tail ?? [])].some(
      (at) => `${at}` === `${cell}`,
    );
  const tapped = blocked.find((arrow) => {
    const [x, y] = level.arrows[arrow].at;
    return blocked.some((other) => other !== arrow && covers(other, [x + 1, y]));
  });
  const [x, y] = await placeOf(tapped);
  const edge = x + (await piece(page, tapped).boundingBox()).width / 2;
  await press([[edge - 2, y]], [[edge + 3, y]]);
  await expect(note(page)).toContainText('Blocked');
  await lives('2 lives');
  expect(await placeOf(tapped)).toEqual([x, y]);

  // Zoomed in, an arrow at the edge of the view has marks that are partly out of it.
  const zoomIn = page.getByRole('button', { name: 'Zoom in' });
  for (let i = 0; i < 3; i++) await zoomIn.press('Enter');
  const places = await Promise.all(blocked.map(placeOf));
  const view = await page.locator('[part=surface]').boundingBox();
  const [atEdge] = places
    .filter(([x, y]) => x > view.x + 4 && y > view.y + 60 && y < view.y + view.height - 60)
    .sort((a, b) => a[0] - b[0]);
  await press([atEdge]);
  await lives('1 life');
  await page.waitForTimeout(900);
  expect(await placeOf(blocked[places.indexOf(atEdge)])).toEqual(atEdge);
});
