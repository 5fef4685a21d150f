import type { VNode } from 'preact';
import { setSides } from '../../../engine/cards/document/edits.ts';
import { DECK_MODES, secondSideOf } from '../../../engine/cards/document/sides.ts';
import { LOCALES } from '../../../engine/shared/settings.ts';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { locale, t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';

/** What the cards do with second sides. It shows once a theme is chosen, or a symbol of the user's has one. */
export function SidesSettings({ model }: { readonly model: CardsModel }): VNode | null {
  const { mode, language, symbols, theme } = model.library.deck.value;
  const hasSeconds =
    symbols.length === 0 ? theme !== null : symbols.some((one) => secondSideOf(one, locale.value));
  if (mode === 'plain' && !hasSeconds) return null;
  const hasNames = model.preview.plan.value.meanings.some(
    ({ first }) => first.kind === 'builtin' && first.name === '' && !first.second,
  );
  const languages = new Intl.DisplayNames(locale.value, { type: 'language' });
  return (
    <>
      <Segmented
        label={t('cards.mode')}
        value={mode}
        choices={DECK_MODES.map((value) => ({ value, label: t(`cards.mode.${value}`) }))}
        onChange={(chosen) => model.change(setSides({ mode: chosen }))}
      />
      <p class="hint">{t(`cards.mode.${mode}.hint`)}</p>
      {mode !== 'plain' && hasNames && (
        <Select
          label={t('cards.language')}
          value={language ?? 'en'}
          choices={LOCALES.map((value) => ({ value, label: languages.of(value) ?? value }))}
          onChange={(chosen) => model.change(setSides({ language: chosen }))}
        />
      )}
    </>
  );
}
