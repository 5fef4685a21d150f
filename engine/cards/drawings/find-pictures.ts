// A drawing for each word of a list. The word and its translation each give evidence, and the surest pairs choose first.
import { WORD_LANGUAGES, type WordLanguage } from '../../../assets/symbols/grammars.ts';
import type { BuiltinSymbol } from '../symbols/symbol.ts';
import { type Catalogue, ranked } from './catalogue.ts';
import type { Weights } from './name-index.ts';

/**
 * A match of less weight is offered, but not taken. With a translation, one of the two must be the drawing's name,
 * or both must bear it out: a keyword that they share, as "neck" of a scarf, is often only a related thing.
 */
const LEAST_TAKEN = { alone: 0.66, translated: 0.98 };
/** In a language that explains a smaller share of a list, the matches are chance. */
const LEAST_EXPLAINED = 0.2;
/** How many words tell a list's language. */
const SAMPLE = 40;
const MOST_CANDIDATES = 8;

export const COLUMNS = ['word', 'translation'] as const;

type Column = (typeof COLUMNS)[number];

/** Null for a language that the drawings have no names in. */
export type ListLanguages = Readonly<Record<Column, WordLanguage | null>>;

export interface ListedWord {
  readonly word: string;
  readonly translation?: string;
  /** One that has its picture already gets candidates only. */
  readonly hasPicture?: boolean;
}

export interface PictureQuestion {
  readonly words: readonly ListedWord[];
  /** The ids of drawings that the deck has already. */
  readonly taken: readonly string[];
  /** The user's language, which a list is taken to be in where it does as well as any. */
  readonly usual: WordLanguage;
  /** Told from the list if left out. */
  readonly languages?: ListLanguages;
}

export interface FoundPictures {
  readonly languages: ListLanguages;
  /** By word. No drawing is given twice. */
  readonly words: readonly {
    readonly given?: BuiltinSymbol;
    readonly candidates: readonly BuiltinSymbol[];
  }[];
}

export function findPictures(question: PictureQuestion, catalogue: Catalogue): FoundPictures {
  const { words, taken, usual } = question;
  const tell = (column: Column): WordLanguage | null =>
    languageOf(
      words.flatMap((one) => one[column] ?? []),
      catalogue,
      usual,
    );
  const languages = question.languages ?? { word: tell('word'), translation: tell('translation') };
  const weights = words.map((word) => weigh(word, languages, catalogue));
  const sure = words.map(({ translation, hasPicture }, at): Weights => {
    const least =
      LEAST_TAKEN[translation && languages.word && languages.translation ? 'translated' : 'alone'];
    return new Map(hasPicture ? [] : [...weights[at]].filter(([, weight]) => weight >= least));
  });
  const given = assign(sure, taken);
  const symbolOf = (id: string): BuiltinSymbol => catalogue.symbol(id, usual);
  return {
    languages,
    words: weights.map((all, at) => {
      const id = given.get(at);
      return {
        given: id ? symbolOf(id) : undefined,
        candidates: ranked(all).slice(0, MOST_CANDIDATES).map(symbolOf),
      };
    }),
  };
}

/** The language in which the texts name the most drawings. */
function languageOf(
  texts: readonly string[],
  catalogue: Catalogue,
  usual: WordLanguage,
): WordLanguage | null {
  const sample = texts.filter((_, at) => at % Math.ceil(texts.length / SAMPLE) === 0);
  let [best, most]: [WordLanguage | null, number] = [null, LEAST_EXPLAINED * sample.length];
  for (const language of new Set([usual, ...WORD_LANGUAGES])) {
    const surest = sample.map((text) =>
      Math.min(1, Math.max(0, ...catalogue.lookUp(text, language).values())),
    );
    const explained = surest.reduce((sum, weight) => sum + weight, 0);
    if (explained > most) [best, most] = [language, explained];
  }
  return best;
}

/** The surer of word and translation counts in full, and the other adds to it. */
function weigh(word: ListedWord, languages: ListLanguages, catalogue: Catalogue): Weights {
  const columns = COLUMNS.map((column): Weights => {
    const [text, language] = [word[column], languages[column]];
    return text && language ? catalogue.meanings(text, language) : new Map();
  });
  return new Map(
    columns
      .flatMap((weights) => [...weights.keys()])
      .map((id) => {
        const both = columns.map((weights) => weights.get(id) ?? 0);
        return [id, Math.max(...both) + Math.min(...both) / 2];
      }),
  );
}

/** By word, the id of its drawing. */
function assign(words: readonly Weights[], taken: readonly string[]): Map<number, string> {
  const [used, given] = [new Set(taken), new Map<number, string>()];
  const pairs = words.flatMap((weights, word) =>
    Array.from(weights, ([id, weight]) => ({ word, id, weight })),
  );
  for (const { word, id } of pairs.sort((a, b) => b.weight - a.weight)) {
    if (given.has(word) || used.has(id)) continue;
    given.set(word, id);
    used.add(id);
  }
  return given;
}
