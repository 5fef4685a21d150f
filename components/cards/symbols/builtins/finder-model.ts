// "Find pictures": gives the open deck's words their drawings, and keeps the other candidates at hand.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { FoundPictures, ListLanguages } from '../../../../engine/cards/drawings/find-pictures.ts';
import { withDrawings } from '../../../../engine/cards/symbols/list.ts';
import {
  type DeckSymbol,
  drawingOf,
  identityOf,
  type Side,
  sidesOf,
  translationOf,
  type WordSymbol,
} from '../../../../engine/cards/symbols/symbol.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import { locale } from '../../../shared/texts/text.ts';
import type { SymbolDeck, SymbolService } from '../symbol-service.ts';

export type DeckWord = DeckSymbol & WordSymbol;

export interface PictureSearch {
  readonly deckId: string;
  readonly languages: ListLanguages;
  /** By the word's text. */
  readonly words: ReadonlyMap<string, FoundPictures['words'][number]>;
}

export interface FinderModel {
  /** Those that could have a picture. */
  readonly words: ReadonlySignal<readonly DeckWord[]>;
  /** Undefined while the candidates are not shown. */
  readonly finding: ReadonlySignal<PictureSearch | undefined>;
  readonly isSearching: ReadonlySignal<boolean>;
  readonly fault: ReadonlySignal<Fault | null>;
  /** A picture that the user chose stays. With `languages`, the ones that the last search gave are replaced. */
  find(languages?: ListLanguages): Promise<void>;
  choose(word: DeckWord, picture: Side | undefined): void;
  close(): void;
}

/** `announce` makes saves wait for a search. */
export function createFinderModel(
  service: Pick<SymbolService, 'findPictures'>,
  deck: Pick<SymbolDeck, 'id' | 'symbols' | 'editSymbols'>,
  announce: (search: Promise<unknown>) => void,
): FinderModel {
  const words = computed(() =>
    deck.symbols.value.filter((one): one is DeckWord => one.kind === 'word' && /\p{L}/u.test(one.text)),
  );
  const latest = signal<PictureSearch>();
  const finding = computed(() =>
    latest.value?.deckId === deck.id.value && words.value.length > 0 ? latest.value : undefined,
  );
  const isSearching = signal(false);
  const fault = signal<Fault | null>(null);

  async function search(languages?: ListLanguages): Promise<void> {
    const [deckId, asked] = [deck.id.value, words.value];
    const earlier = languages && finding.value?.words;
    const isOpen = (word: DeckWord): boolean => {
      const [drawing, given] = [drawingOf(word), earlier?.get(word.text)?.given];
      return !drawing || (given !== undefined && identityOf(given) === identityOf(drawing));
    };
    const open = new Set<DeckSymbol>(asked.filter(isOpen));
    const kept = deck.symbols.value.filter((symbol) => !open.has(symbol)).flatMap(sidesOf);
    const found = await service.findPictures({
      words: asked.map((word) => ({
        word: word.text,
        translation: translationOf(word)?.text,
        hasPicture: !open.has(word),
      })),
      taken: kept.flatMap((side) => (side.kind === 'builtin' ? side.id : [])),
      usual: locale.value,
      languages,
    });
    const changes = asked.flatMap((word, at) =>
      open.has(word) ? [[word.text, found.words[at].given] as const] : [],
    );
    deck.editSymbols(deckId, (list) => withDrawings(list, new Map(changes)));
    latest.value = {
      deckId,
      languages: found.languages,
      words: new Map(asked.map(({ text }, at) => [text, found.words[at]])),
    };
  }

  return {
    words,
    finding,
    isSearching,
    fault,
    async find(languages) {
      if (isSearching.value && !languages) return;
      isSearching.value = true;
      const searching = search(languages).then(() => null, toFault);
      announce(searching);
      fault.value = await searching;
      isSearching.value = false;
    },
    choose: ({ text }, picture) =>
      deck.editSymbols(deck.id.value, (list) => withDrawings(list, new Map([[text, picture]]))),
    close() {
      latest.value = undefined;
    },
  };
}
