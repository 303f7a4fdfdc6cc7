// The designer loses nothing: not to a save, another draft, full storage, an undo or a second tap.
import { expect, test } from '@playwright/test';
import { drag, openDesigner, openTab, panel, press, storedDraft, take, verdict } from './maker';
import { button, centreOf, expectAccessible } from './player';

const nameField = (page) => page.getByLabel('Level name');
const savedNames = (page) => page.locator('.saved-open b');
const arrowCount = async (page) => (await storedDraft(page)).sketch.arrows.length;

/** A double click that is slower than any double tap, and that the browser counts as one. */
async function clickTwice(page, locator) {
  const [x, y] = await centreOf(locator);
  const screen = await page.context().newCDPSession(page);
  for (const clickCount of [1, 2]) {
    await page.waitForTimeout(400);
    for (const type of ['mousePressed', 'mouseReleased'])
      await screen.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount });
  }
}

test.beforeEach(({ page }) => openDesigner(page));

test('a level is never replaced under another name unasked, and a rename is whole', async ({
  page,
}) => {
  await drag(page, '1,1');
  await nameField(page).fill('One');
  await press(page, 'Control+s');
  await drag(page, '2,2');
  await nameField(page).fill('Two');
  await press(page, 'Control+s');
  await expect(button(page, 'Replace “One”')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Enter Control+o');
  await expect(page.locator('.saved-open')).toHaveText([/Two.*2 arrows/, /One.*1 arrow/]);

  await button(page, 'Rename Two').click();
  const field = page.getByLabel('New name');
  await field.fill('二');
  // This is how Safari sends the Enter that confirms an input method's text.
  await field.dispatchEvent('keydown', { key: 'Enter', code: 'Enter', keyCode: 229 });
  await expect(field).toBeFocused();
  await press(page, 'Enter Escape');
  await drag(page, '3,3');
  await press(page, 'Control+z');
  await expect(nameField(page)).toHaveValue('二');
  await expect(button(page, 'Saved')).toBeVisible();

  await nameField(page).press('End');
  await nameField(page).pressSequentially(' and more');
  await nameField(page).dispatchEvent('keydown', { key: 'Enter', code: 'Enter', keyCode: 229 });
  await expect(nameField(page)).toBeFocused();
  await press(page, 'Control+z');
  await expect(nameField(page)).toHaveValue('二');

  await button(page, 'Save as…').click();
  await press(page, 'Enter Control+o');
  await expect(savedNames(page)).toHaveText(['二 (2)', '二', 'One']);
});

test('replaced drafts and deleted levels outlast the undo steps and a reload', async ({
  page,
  context,
}) => {
  await take(page, 'name: Deleted\n>.');
  await press(page, 'Control+s Control+o');
  await button(page, 'Delete Deleted').click();
  await press(page, 'Escape');
  await take(page, 'name: Replaced here\n>..');
  await take(page, 'name: Replaced there\n>...');
  const other = await context.newPage();
  await openDesigner(other);
  await openTab(other, 'Board');
  await button(other, 'New flight level').click();
  await other.close();
  await expect(verdict(page)).toHaveAttribute('data-status', 'blank');
  await page.getByRole('application').focus();
  await press(page, Array(31).fill('Space').join(' '));

  await page.reload();
  await button(page, 'My Levels').click();
  await page.getByText('Deleted and unsaved (3)').click();
  await expectAccessible(page);
  for (const name of ['Deleted', 'Replaced here', 'Replaced there'])
    await button(page, `Restore ${name}`).press('Enter');
  await expect(savedNames(page)).toHaveText(['Replaced there', 'Replaced here', 'Deleted']);
});

test('a save that full storage refuses is not shown as made', async ({ page }) => {
  await take(page, `name: Large\n${`>${'.'.repeat(19)}\n`.repeat(5)}`);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 16; size /= 2) {
      try {
        localStorage.setItem(`ballast ${size}`, 'x'.repeat(size));
      } catch {
        // The next is half as large.
      }
    }
  });
  await press(page, 'Control+s');
  await expect(page.locator('.toast')).toContainText('Not saved');
  await expect(button(page, 'Save')).toBeVisible();
  await press(page, 'Control+o');
  await expect(page.getByRole('dialog')).toContainText('Nothing is saved yet');
});

test('Ctrl+Z in a size field takes back the typing, and then the resize', async ({ page }) => {
  await take(page, '>...^\n.....');
  await openTab(page, 'Board');
  const width = page.getByRole('textbox', { name: 'Width' });
  await width.fill('3');
  await press(page, 'Enter');
  expect(await arrowCount(page)).toBe(1);
  await width.fill('2');
  await press(page, 'Control+z');
  await expect(width).toHaveValue('3');
  await press(page, 'Control+z');
  await expect(width).toHaveValue('5');
  expect(await arrowCount(page)).toBe(2);
});

test('a slow double click neither deletes the next level nor paints on the one opened', async ({
  page,
}) => {
  for (const name of 'ABCD') {
    await take(page, `name: ${name}\n>......\n${'.......\n'.repeat(6)}`);
    await press(page, 'Control+s');
  }
  await press(page, 'Control+o');
  await button(page, 'Delete D').press('Enter');
  await clickTwice(page, button(page, 'Delete C'));
  await expect(savedNames(page)).toHaveText(['B', 'A']);
  await clickTwice(page, page.getByTitle('Open B'));
  await expect(nameField(page)).toHaveValue('B');
  expect((await storedDraft(page)).sketch.arrows).toEqual([{ at: [0, 0], dir: 'right' }]);
});

test('a double click starts a job without cancelling it, and counts twice on a counter', async ({
  page,
}) => {
  await openTab(page, 'Board');
  await clickTwice(page, button(page, 'Width: more'));
  await expect(page.getByRole('textbox', { name: 'Width' })).toHaveValue('9');
  await openTab(page, 'Generate');
  // Holding back the job's worker keeps it running.
  await page.route('**/designer.worker*', () => {});
  await button(page, 'Make a whole level').scrollIntoViewIfNeeded();
  await clickTwice(page, button(page, 'Make a whole level'));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(panel(page)).not.toContainText('Cancelled');
});

test('a pin moves with its arrow, and is kept when another level is opened', async ({ page }) => {
  await take(page, 'name: Pinned\n>..\n...');
  await press(page, 'p');
  await drag(page, '0,0');
  await press(page, 'm');
  await drag(page, '0,0 1,1');
  expect((await storedDraft(page)).pins).toEqual([[1, 1]]);
  await press(page, 'Control+s p');
  await drag(page, '2,0');
  await take(page, '^');
  await press(page, 'Control+o');
  await page.getByText('Deleted and unsaved (1)').click();
  await button(page, 'Restore Pinned').press('Enter');
  await page.getByTitle('Open Pinned').first().press('Enter');
  expect((await storedDraft(page)).pins.join(' ')).toBe('1,1 2,0');
});

test('Ctrl+S in a size field saves the size that is being typed', async ({ page }) => {
  await take(page, '>....\n.....');
  await openTab(page, 'Board');
  await page.getByRole('textbox', { name: 'Width' }).fill('12');
  await press(page, 'Control+s Control+o');
  await expect(page.locator('.saved-open')).toContainText('12×2');
});
