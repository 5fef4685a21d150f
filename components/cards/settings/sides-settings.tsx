import { Captions } from 'lucide-preact';
import type { VNode } from 'preact';
import { setSides } from '../../../engine/cards/document/edits.ts';
import { DECK_MODES, type Pairing, pairingsOf } from '../../../engine/cards/document/sides.ts';
import type { StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { LOCALES } from '../../../engine/shared/settings.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { Select } from '../../shared/controls/select.tsx';
import { locale, t } from '../../shared/texts/text.ts';
import type { CardsModel } from '../tab/cards-model.ts';

/** Of pairs, or of drawings alone. A photo's name does not make a deck one that teaches. */
function canTeach({ mode, symbols, theme }: StoredDeck): boolean {
  if (mode !== 'plain' || symbols.some(({ second, drawing }) => second ?? drawing)) return true;
  return symbols.length === 0 ? theme !== null : symbols.every(({ kind }) => kind === 'builtin');
}

/** What is matched with what, and how the cards show the two. */
export function SidesSettings({ model }: { readonly model: CardsModel }): VNode | null {
  const deck = model.library.deck.value;
  if (!canTeach(deck)) return null;
  const { mode, language } = deck;
  const pairings = pairingsOf(deck.symbols);
  const pairing = deck.pairing ?? pairings.at(-1) ?? 'picture-word';
  const isChoice = pairings.length > 1 && mode !== 'plain';
  const hasNames = model.preview.plan.value.meanings.some(
    ({ symbol }) => symbol.kind === 'builtin' && symbol.name === '' && !symbol.second,
  );
  const languages = new Intl.DisplayNames(locale.value, { type: 'language' });
  return (
    <>
      {isChoice && (
        <Select
          label={t('cards.pairing')}
          value={pairing}
          choices={pairings.map((value) => ({ value, label: t(`cards.pairing.${value}`) }))}
          onChange={(chosen) => model.change(setSides({ pairing: chosen }))}
        />
      )}
      <Segmented
        label={t(`cards.pairing.${pairing}`)}
        hideLabel={isChoice}
        value={mode}
        choices={DECK_MODES.map((value) => ({ value, label: t(`cards.mode.${value}`) }))}
        onChange={(chosen) => model.change(setSides({ mode: chosen }))}
      />
      <p class="hint">{t(`cards.mode.${mode}.hint`, sideNames(pairing))}</p>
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

function sideNames(pairing: Pairing): { one: string; other: string } {
  return {
    one: t(pairing === 'word-translation' ? 'cards.noun.word' : 'cards.noun.picture'),
    other: t(pairing === 'picture-word' ? 'cards.noun.word' : 'cards.noun.translation'),
  };
}

/** The way from a deck of named pictures to one that teaches. */
export function CaptionsButton({ model }: { readonly model: CardsModel }): VNode | null {
  const deck = model.library.deck.value;
  if (canTeach(deck) || deck.symbols.every(({ name }) => name === '')) return null;
  return (
    <Button icon={Captions} onClick={() => model.change(setSides({ mode: 'captions' }))}>
      {t('cards.mode.names')}
    </Button>
  );
}
