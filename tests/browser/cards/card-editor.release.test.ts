import { expect, test } from 'vitest';
import { axeViolations } from '../support/axe.ts';
import { button, enter, field, previewed, unfoldLayout } from '../support/cards.ts';
import { launchForTest } from '../support/fixture.ts';

const PATIENT = { timeout: 30_000 };

/** The symbols of the card in the dialog, as drawn. */
async function drawn(dialog) {
  const transforms = await dialog
    .locator('image')
    .evaluateAll((images) => images.map((image) => image.getAttribute('transform')));
  return transforms.map((transform) => {
    const [x, y, degrees, scale] = transform.match(/-?[\d.]+(e-?\d+)?/g).map(Number);
    return { x, y, degrees, scale };
  });
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function dragWithoutRelease({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 4 });
}

async function openFirstCard(page) {
  await page.locator('.card-grid button').first().click();
  await page.getByRole('application').waitFor();
  return page.getByRole('dialog');
}

const turnBetween = (before, after) => (after.degrees - before.degrees + 360) % 360;

test('a card is arranged by pointer and keyboard, warns of overlap, and stays as arranged', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', width: 480, height: 800 });
  await enter(page, 'Symbols per card', 4);
  const [, secondCard] = await previewed(page, 13);
  const dialog = await openFirstCard(page);
  const symbols = dialog.getByRole('application').getByRole('button');
  const warning = dialog.getByRole('status');
  const start = await drawn(dialog);
  const cardBox = await dialog.getByRole('application').boundingBox();
  const millimetre = Math.min(cardBox.width, cardBox.height) / 85;
  expect(await warning.count()).toBe(0);

  // A click selects, and changes nothing.
  const [from, to] = await Promise.all([0, 1].map((at) => centreOf(dialog.locator('image').nth(at))));
  await page.mouse.click(...from);
  expect(await symbols.first().getAttribute('aria-current')).toBe('true');
  expect(await button(page, 'Lock').getAttribute('aria-pressed')).toBe('false');

  // The warning shows during the drag, and Escape calls the drag off without closing the dialog.
  const names = await symbols.evaluateAll((all) => all.map((symbol) => symbol.ariaLabel));
  await dragWithoutRelease(page, from, to);
  expect(await warning.textContent()).toBe(`“${names[0]}” and “${names[1]}” overlap.`);
  expect(await dialog.getByRole('application').boundingBox()).toEqual(cardBox);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await drawn(dialog)).toEqual(start);

  await dragWithoutRelease(page, from, to);
  await page.mouse.up();
  const [moved] = await drawn(dialog);
  expect(moved.x - start[0].x).toBeCloseTo((to[0] - from[0]) / millimetre, 0);
  expect(moved.y - start[0].y).toBeCloseTo((to[1] - from[1]) / millimetre, 0);
  expect(await button(page, 'Lock').getAttribute('aria-pressed')).toBe('true');
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Control+z');
  await expect.poll(() => drawn(dialog)).toEqual(start);
  expect(await warning.count()).toBe(0);

  const [x, y] = await centreOf(dialog.locator('.arranger-ring'));
  const turner = await centreOf(dialog.locator('[data-grip=turn] > circle'));
  await dragWithoutRelease(page, turner, [x - (turner[1] - y), y + (turner[0] - x)]);
  await page.mouse.up();
  expect(turnBetween(start[0], (await drawn(dialog))[0])).toBeCloseTo(90, -0.5);
  const sizer = await centreOf(dialog.locator('[data-grip=resize] > circle'));
  await dragWithoutRelease(page, sizer, [(x + sizer[0]) / 2, (y + sizer[1]) / 2]);
  await page.mouse.up();
  expect((await drawn(dialog))[0].scale).toBeLessThan(0.6 * start[0].scale);

  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  expect((await drawn(dialog))[1].x).toBeCloseTo(start[1].x + 0.5);
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Shift+ArrowDown');
  await button(page, 'Smaller').click();
  const arranged = await drawn(dialog);
  expect(turnBetween(start[1], arranged[1])).toBeCloseTo(5);
  expect(arranged[1].scale).toBeCloseTo(start[1].scale / 1.04 ** 2, 5);
  expect(arranged.slice(2)).toEqual(start.slice(2));

  await page.keyboard.press('Escape');
  await button(page, 'Shuffle').click();
  await expect.poll(async () => (await previewed(page, 13))[1], PATIENT).not.toEqual(secondCard);
  await page.reload();
  await previewed(page, 13);
  expect(await drawn(await openFirstCard(page))).toEqual(arranged);

  expect(await button(page, 'Lay out again').isDisabled()).toBe(true);
  await button(page, 'Lock').click();
  await button(page, 'Lay out again').click();
  await expect.poll(async () => (await drawn(dialog))[3] ?? arranged[3], PATIENT).not.toEqual(arranged[3]);
  await symbols.first().waitFor();
  expect(await warning.count()).toBe(0);
});

test('the cells of a card are shown step by step, and settings that cannot be met are explained', async () => {
  const extension = await launchForTest();
  const page = await extension.openPanel({ tab: 'cards', colorScheme: 'dark' });
  await enter(page, 'Symbols per card', 4);
  await unfoldLayout(page);
  await field(page, 'Method').selectOption('power');
  await enter(page, 'Lloyd steps', 4);
  await previewed(page, 13);
  const dialog = await openFirstCard(page);
  const finished = await drawn(dialog);

  await field(page, 'Show cells').check();
  const step = field(page, 'Lloyd step');
  expect(await step.getAttribute('aria-valuetext')).toBe('4 of 4');
  expect(await dialog.locator('.cell-steps-cell').count()).toBe(4);
  expect(await drawn(dialog)).toEqual(finished);
  await step.press('Home');
  await button(page, 'Step forward').click();
  expect(await step.getAttribute('aria-valuetext')).toBe('1 of 4');
  expect(await drawn(dialog)).not.toEqual(finished);
  expect(await axeViolations(page)).toEqual([]);

  await page.keyboard.press('Escape');
  await enter(page, 'Margin', 28);
  await enter(page, 'Gap', 30);
  await page
    .getByText('4 symbols do not fit on this card with a gap of 30 mm and a margin of 28 mm.')
    .first()
    .waitFor();
});
