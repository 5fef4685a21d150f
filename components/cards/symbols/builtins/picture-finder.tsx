import { Ban, Check, Search, WandSparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { WORD_LANGUAGES, type WordLanguage } from '../../../../assets/symbols/grammars.ts';
import { COLUMNS, type ListLanguages } from '../../../../engine/cards/drawings/find-pictures.ts';
import {
  drawingOf,
  identityOf,
  type Side,
  sidesOf,
  translationOf,
} from '../../../../engine/cards/symbols/symbol.ts';
import { bringIntoView } from '../../../shared/bring-into-view.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { Select } from '../../../shared/controls/select.tsx';
import { describeFault, locale, t } from '../../../shared/texts/text.ts';
import type { CardsModel } from '../../tab/cards-model.ts';
import { Thumbnail } from '../symbol-grid.tsx';
import { symbolName } from '../symbol-name.ts';
import { BuiltinsDialog } from './builtins-dialog.tsx';
import type { DeckWord, PictureSearch } from './finder-model.ts';
import './picture-finder.css';

/** With "none" and the search, a row has six places, which the narrowest panel holds. */
const SHOWN_CANDIDATES = 4;
const NO_LANGUAGE = '';

/** A button while the deck has words, and after a press each word with its candidates. */
export function PictureFinder({ model }: { readonly model: CardsModel }): VNode | null {
  const { finder } = model;
  const [words, finding, fault] = [finder.words.value, finder.finding.value, finder.fault.value];
  if (words.length === 0) return null;
  const isAnswered = finding && words.every(({ text }) => finding.words.has(text));
  // One button opens and closes, so that it keeps the focus.
  return (
    <div class={finding ? 'picture-finder stack' : 'stack'} ref={finding && bringIntoView}>
      <div class="picture-finder-head">
        <strong role="status">
          {finding && t('cards.find.count', { found: words.filter(drawingOf).length, total: words.length })}
        </strong>
        <Button
          icon={isAnswered ? undefined : WandSparkles}
          aria-busy={finder.isSearching.value}
          onClick={isAnswered ? finder.close : () => finder.find()}
        >
          {t(finder.isSearching.value ? 'cards.find.searching' : isAnswered ? 'symbols.done' : 'cards.find')}
        </Button>
      </div>
      {fault && <Notice tone="error">{describeFault(fault)}</Notice>}
      {finding && <Languages model={model} languages={finding.languages} />}
      {finding && <Words model={model} finding={finding} />}
    </div>
  );
}

function Words({ model, finding }: { readonly model: CardsModel; readonly finding: PictureSearch }): VNode {
  const [searched, search] = useState<DeckWord>();
  const inUse = new Set(model.symbols.symbols.value.flatMap(sidesOf).map(identityOf));
  return (
    <div class="picture-finder-words">
      {model.finder.words.value.map((word) => (
        <Candidates
          key={word.text}
          found={finding.words.get(word.text)?.candidates ?? []}
          onSearch={search}
          {...{ model, word, inUse }}
        />
      ))}
      {searched && (
        <BuiltinsDialog
          model={model.symbols}
          onPick={(picture) => {
            model.finder.choose(searched, picture);
            search(undefined);
          }}
          onClose={() => search(undefined)}
        />
      )}
    </div>
  );
}

function Languages({
  model: { finder },
  languages,
}: {
  readonly model: CardsModel;
  readonly languages: ListLanguages;
}): VNode {
  const reader = locale.value;
  const known = useMemo(() => {
    const names = new Intl.DisplayNames(reader, { type: 'language' });
    const choices = WORD_LANGUAGES.map((value) => ({ value, label: names.of(value) ?? value }));
    return choices.sort((a, b) => a.label.localeCompare(b.label, reader));
  }, [reader]);
  return (
    <div class="cards-pair">
      {COLUMNS.filter((column) => column === 'word' || finder.words.value.some(translationOf)).map(
        (column) => (
          <Select<WordLanguage | typeof NO_LANGUAGE>
            key={column}
            label={t(`cards.find.language.${column}`)}
            value={languages[column] ?? NO_LANGUAGE}
            choices={[...known, { value: NO_LANGUAGE, label: t('cards.find.language.other') }]}
            onChange={(chosen) => finder.find({ ...languages, [column]: chosen || null })}
          />
        ),
      )}
    </div>
  );
}

interface CandidatesProps {
  readonly model: CardsModel;
  readonly word: DeckWord;
  readonly found: readonly Side[];
  /** The identities of the deck's sides. */
  readonly inUse: ReadonlySet<string>;
  readonly onSearch: (word: DeckWord) => void;
}

/** A group of radio buttons, so that each word is one tab stop and the arrow keys swap its picture. */
function Candidates({ model, word, found, inUse, onSearch }: CandidatesProps): VNode {
  const group = useId();
  const drawing = drawingOf(word);
  const isChosen = (side?: Side): boolean => (side && identityOf(side)) === (drawing && identityOf(drawing));
  const free = found
    .filter((side) => isChosen(side) || !inUse.has(identityOf(side)))
    .slice(0, SHOWN_CANDIDATES);
  const shown = !drawing || free.some(isChosen) ? free : [drawing, ...free].slice(0, SHOWN_CANDIDATES);
  return (
    <fieldset class="picture-finder-word">
      <legend>
        <bdi>{word.text}</bdi> <bdi class="hint">{translationOf(word)?.text}</bdi>
      </legend>
      {[...shown, undefined].map((side) => {
        const name = side ? symbolName(side) : t('cards.find.none');
        return (
          <label
            key={side ? identityOf(side) : ''}
            title={name}
            class={side ? undefined : 'picture-finder-none'}
          >
            <input
              type="radio"
              name={group}
              aria-label={name}
              checked={isChosen(side)}
              onChange={() => model.finder.choose(word, side)}
            />
            {side ? (
              <Thumbnail symbol={side} previewUrl={model.symbols.service.previewUrl} />
            ) : (
              <Ban size={18} aria-hidden="true" />
            )}
            {isChosen(side) && <Check class="symbol-grid-badge" aria-hidden="true" />}
          </label>
        );
      })}
      <button
        type="button"
        aria-label={t('cards.find.other', { word: word.text })}
        title={t('cards.find.other', { word: word.text })}
        onClick={() => onSearch(word)}
      >
        <Search size={18} aria-hidden="true" />
      </button>
    </fieldset>
  );
}
