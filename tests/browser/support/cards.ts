// The Cards tab, as its user works it.
import { expect } from 'vitest';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const field = (page, label) => page.getByLabel(label, { exact: true });

export const unfoldLayout = (page) => page.getByText('More: method, sizes, margin and gap').click();

/** Opens the fold that the field is in, if it is in one. */
export async function enter(page, label, value) {
  await field(page, label).evaluate((input) => input.closest('details')?.toggleAttribute('open', true));
  await field(page, label).fill(String(value));
  await field(page, label).press('Enter');
}

export async function addWords(page, words) {
  await button(page, 'Words').click();
  await page.getByRole('dialog').getByRole('textbox').fill(words.join('\n'));
  await page.getByRole('dialog').getByRole('button', { name: /^Add/ }).click();
}

export async function choose(page, name, files) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles(files);
}

export const manageDeck = (page) => button(page, 'Rename, copy, export or import').click();

export async function renameDeck(page, name) {
  await manageDeck(page);
  await enter(page, 'Name', name);
}

/** Waits until the preview shows this many finished cards, and gives each card's symbols as they are placed. */
export async function previewed(page, count) {
  const read = () =>
    page
      .locator('.card-grid li')
      .evaluateAll((cards) =>
        cards.map((card) =>
          [...card.querySelectorAll('image[href]')].map((image) => image.getAttribute('transform')),
        ),
      );
  const isReady = (cards) =>
    cards.length === count && cards.every((card) => card.length > 0 && card.length === cards[0].length);
  let cards = [];
  await expect
    .poll(
      async () => {
        cards = await read();
        return isReady(cards);
      },
      { timeout: 90_000 },
    )
    .toBe(true);
  return cards;
}

/** Calls a method of one store of the library's database, from one of the extension's pages. */
export function inLibrary(page, store, method, ...values) {
  return page.evaluate(
    async ([store, method, values]) => {
      const database = await new Promise((resolve) => {
        indexedDB.open('digspot-library').addEventListener('success', ({ target }) => resolve(target.result));
      });
      const request = database
        .transaction(store, 'readwrite')
        .objectStore(store)
        [method](...values);
      await new Promise((resolve) => request.addEventListener('success', resolve));
      database.close();
      return request.result;
    },
    [store, method, values],
  );
}
