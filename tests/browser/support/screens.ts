// Tours of each tab. A tour brings up one screen after another, and yields its name once it stands.
import { translate } from '../../../components/shared/texts/translate.ts';
import { advisedTile, drag, settled, tile } from './board.ts';

const LIST =
  'Deutsch;English\nder Hund;dog\ndie Katze;cat\ndie Kuh;cow\nder Apfel;apple\ndas Haus;house\nder Baum;tree\ndas Ei;egg\ndie Idee;idea';

function handsOn(page, locale) {
  const t = (key, values?) => translate(locale, key, values);
  const button = (key, values?) => page.getByRole('button', { name: t(key, values), exact: true }).last();
  const dialog = page.getByRole('dialog').last();
  return {
    t,
    button,
    dialog,
    press: (key, values?) => button(key, values).click(),
    choose: (key) => page.getByRole('radio', { name: t(key), exact: true }).check(),
    unfold: (isOpen = true) =>
      page.locator('details').evaluateAll((all, isOpen) => {
        for (const each of all) if (each.open !== isOpen) each.querySelector('summary').click();
      }, isOpen),
    async *visit(name, opener, last = dialog) {
      await opener.click();
      await last.waitFor();
      yield name;
      await dialog.getByRole('button', { name: t('common.close') }).click();
      await dialog.waitFor({ state: 'detached' });
    },
  };
}

export async function* boardScreens(page, locale) {
  const { t, button, dialog, press, unfold, visit } = handsOn(page, locale);
  const chooseGame = async (id) => {
    await page
      .getByRole('combobox', { name: t('board.game') })
      .selectOption({ label: t(`games.name.${id}`) });
    await settled(page);
  };

  await advisedTile(page);
  yield 'first floor';
  yield* visit('settings', button('settings.title'));
  await press('board.lesson.done');
  await tile(page, 3).click();
  await press('board.brushes');
  await advisedTile(page);
  yield 'brushes';
  await tile(page, 10).click({ button: 'right' });
  await page.locator('[data-placement]').first().waitFor();
  yield 'placing';
  await page.locator('[data-placement]').first().click();
  await tile(page, 3).click();
  await page.locator('.tile-menu').waitFor();
  yield 'correcting';
  await page.keyboard.press('Escape');
  await press('games.next.dig');
  await button('games.shape.pair').waitFor();
  yield 'signals';
  for (const shape of ['pair', 'line', 'triangle']) await press(`games.shape.${shape}`);
  await press('board.skills.pick', { count: 2 });
  await unfold();
  // More draws its own folds only once it is open.
  await button('editor.edit').waitFor();
  await unfold();
  await advisedTile(page);
  yield 'skills and more';
  yield* visit('editor', button('editor.edit'));
  yield* visit('sharing', button('editor.share'), dialog.getByRole('textbox'));
  yield* visit('import', button('editor.import'));
  yield* visit('counting', button('editor.counting'));
  await unfold(false);

  await chooseGame('blueArchive');
  await page.locator('.treasures-chips').click();
  await page.locator('.counts-picker').waitFor();
  yield 'counts';
  yield* visit('items', page.locator('.board-tab [aria-haspopup="dialog"]').first());

  await chooseGame('battleship');
  await drag(page, 0, 4);
  await advisedTile(page);
  yield 'battleship';
  await drag(page, 90, 94);
  await page.getByText(t('board.conflict.title')).waitFor();
  yield 'conflict';
  await chooseGame('splooshKaboom');
  await unfold();
  await press('board.practice');
  await unfold(false);
  await advisedTile(page);
  yield 'practice';
}

export async function* cardScreens(page, locale) {
  const { t, button, dialog, press, choose, unfold, visit } = handsOn(page, locale);
  const firstCard = page.locator('.card-grid li:has(image[href]) button').first();

  await firstCard.waitFor();
  yield 'first deck';
  yield* visit('deck', button('cards.manage'));
  yield* visit('built-in', button('symbols.add-builtins'), dialog.locator('img').first());
  await page.getByRole('checkbox', { name: t('print.present') }).check();
  await unfold();
  yield 'present and more';
  for (const target of ['service', 'cutter']) {
    await choose(`print.target.${target}`);
    await unfold();
    yield target;
  }
  await unfold(false);
  await press('cards.new');
  await page
    .locator('option:checked', { hasText: t('cards.numbered', { number: 2 }) })
    .waitFor({ state: 'attached' });

  await press('symbols.add-words');
  await dialog.getByRole('textbox').fill(LIST);
  await button('words.add', { count: 8 }).waitFor();
  yield 'list';
  await press('words.add', { count: 8 });
  await press('cards.find');
  await page.locator('.picture-finder img').first().waitFor();
  yield 'pictures found';
  yield* visit(
    'word',
    page
      .getByRole('toolbar', { name: t('symbols.list') })
      .getByRole('button')
      .first(),
  );
  yield* visit('card', firstCard);

  await press('play.open');
  await button('play.start').waitFor();
  yield 'play';
  for (const mode of ['alone', 'two', 'class']) {
    await choose(`play.mode.${mode}`);
    if (mode === 'class') yield 'teams';
    await press('play.start');
    await page.locator('[data-symbol]').first().waitFor();
    yield mode;
    if (mode !== 'class') await press('play.back');
  }
  await page.keyboard.press('n');
  await press('play.end');
  await button('play.again').waitFor();
  yield 'result';
}

/** In px: what a finger needs. */
const LEAST_TARGET = 44;

/** The controls in reach that are too small for a finger. Tiles and the symbols on a card are as large as their board allows. */
export function smallTargets(page) {
  return page.evaluate((least) => {
    const layer = [...document.querySelectorAll(':modal')].at(-1) ?? document;
    const controls = 'a[href], button, input, select, summary, textarea, [role="button"], [role="tab"]';
    return [...layer.querySelectorAll(controls)].flatMap((control) => {
      if (!control.checkVisibility() || control.closest('svg')) return [];
      const target = control.matches('[type="checkbox"]') ? control.closest('label') : control;
      const { width, height } = target.getBoundingClientRect();
      const name = `${target.className || target.parentElement.className} ${target.textContent.slice(0, 20)}`;
      return Math.min(width, height) < least - 0.5
        ? `${name}: ${Math.round(width)} × ${Math.round(height)}`
        : [];
    });
  }, LEAST_TARGET);
}
