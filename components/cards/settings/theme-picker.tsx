import type { VNode } from 'preact';
import { THEMES } from '../../../assets/symbols/themes.ts';
import { deckSizes } from '../../../engine/cards/deck/sizes.ts';
import { setSize } from '../../../engine/cards/document/edits.ts';
import { youngestAge } from '../../../engine/cards/document/proposals.ts';
import { themeSymbols } from '../../../engine/cards/document/stand-ins.ts';
import { setTheme } from '../../../engine/cards/document/symbol-edits.ts';
import { builtinSymbol } from '../../../engine/cards/symbols/symbol.ts';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import './theme-picker.css';

/** Where the built-in symbols that fill the deck come from. A chosen theme also offers sizes by age. */
export function ThemePicker({ model }: { readonly model: CardsModel }): VNode | null {
  const { theme, symbols } = model.library.deck.value;
  if (model.preview.standIns.value.length === 0) return null;
  const emblems = new Set<string>();
  const choices = THEMES.map(({ id, symbols: ids }) => {
    const emblem = ids.find((one) => !emblems.has(one)) ?? ids[0];
    emblems.add(emblem);
    const url = model.symbols.service.previewUrl(builtinSymbol(emblem));
    return { value: id, label: t(`builtins.theme.${id}`), picture: <img src={url} alt="" /> };
  });
  return (
    <>
      <div class="theme-picker">
        <Segmented<string>
          label={t(symbols.length === 0 ? 'cards.theme' : 'cards.theme.fill')}
          value={theme ?? THEMES[0].id}
          choices={choices}
          onChange={(chosen) => model.change(setTheme(chosen))}
        />
      </div>
      {theme !== null && <Ages model={model} />}
    </>
  );
}

function Ages({ model }: { readonly model: CardsModel }): VNode {
  const { kind, symbolsPerCard, symbols, theme } = model.library.deck.value;
  const available = symbols.length + themeSymbols(theme).length;
  const choices = deckSizes('classic').flatMap((size) => {
    const age = youngestAge(size);
    const title = t('cards.size', { cards: size.cards, each: size.symbolsPerCard });
    return age && size.symbols <= available ? { value: size.symbolsPerCard, label: `${age}+`, title } : [];
  });
  return (
    <Segmented
      label={t('cards.age')}
      value={kind === 'classic' ? symbolsPerCard : 0}
      choices={choices}
      onChange={(chosen) => model.change(setSize({ kind: 'classic', symbolsPerCard: chosen }))}
    />
  );
}
