// Every drawing by what people call it, in any language.
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import {
  GRAMMARS,
  type Grammar,
  WORD_LANGUAGES,
  type WordLanguage,
} from '../../../assets/symbols/grammars.ts';
import { type BuiltinSymbol, builtinSymbol } from '../symbols/symbol.ts';
import {
  createNameIndex,
  type DrawingNames,
  type NameIndex,
  raise,
  SHIPPED,
  unaccented,
  WEIGHT,
  type Weights,
} from './name-index.ts';
import { termOf } from './reading.ts';

export interface Catalogue {
  /** The drawings that have a word among their names and keywords, with or without an article, in any form. */
  lookUp(word: string, language: WordLanguage): Weights;
  /** The same drawings, weighed by what the word most likely means. */
  meanings(word: string, language: WordLanguage): Weights;
  /** The ids for what is being typed in any language, or for an emoji, the closest first. */
  search(text: string, preferred: WordLanguage): string[];
  /** One that does not ship with the page carries its name, so that nothing must be loaded to name it. */
  symbol(id: string, language: WordLanguage): BuiltinSymbol;
}

const SHORTEST_STEM = 3;
const MOST_FOUND = 150;
const SHIPPED_ONLY: DrawingNames = { drawings: BUILTIN_IDS.map((id) => [id, '', -1]) };

/** Without `names`, it knows the drawings that ship with the page, in the page's languages. */
export function createCatalogue(names = SHIPPED_ONLY): Catalogue {
  const indexes = new Map<WordLanguage, NameIndex>();

  function indexOf(language: WordLanguage): NameIndex {
    const index = indexes.get(language) ?? createNameIndex(names, language);
    indexes.set(language, index);
    return index;
  }

  function lookUp(word: string, language: WordLanguage): Map<string, number> {
    const found = new Map<string, number>();
    for (const [form, share] of formsOf(word, GRAMMARS[language])) {
      for (const [id, weight] of indexOf(language).weightsOf(form)) raise(found, id, share * weight);
    }
    return found;
  }

  /**
   * "Käse" is a keyword of a fondue, a mousetrap and a wedge of cheese alike. The English term that marks much the
   * same drawings is its translation, and English names tell best which of them is the thing itself.
   */
  function meanings(word: string, language: WordLanguage): Weights {
    const found = lookUp(word, language);
    if (language === 'en' || Math.max(...found.values()) >= WEIGHT.name) return found;
    const english = indexOf('en');
    for (const term of new Set([...found.keys()].flatMap(english.termsOf))) {
      const marked = english.weightsOf(term);
      const shared = [...marked].filter(([id]) => found.has(id));
      const likeness = shared.length / Math.sqrt(marked.size * found.size);
      if (shared.length > 1)
        for (const [id, weight] of shared) raise(found, id, Math.sqrt(likeness) * weight);
    }
    return found;
  }

  function search(text: string, preferred: WordLanguage): string[] {
    const typed = unaccented(termOf(text));
    const found = new Map(
      names.drawings.flatMap(([id, emoji]) => (emoji === typed ? [[id, WEIGHT.name]] : [])),
    );
    for (const language of new Set<WordLanguage>([preferred, 'en', ...WORD_LANGUAGES])) {
      // Other languages would crowd what was found with their own words that begin alike.
      const isFound = found.size > 0 && language !== 'en';
      if (isFound && Math.max(...found.values()) >= WEIGHT.nounOfName) break;
      for (const [id, weight] of meanings(text, language)) raise(found, id, weight);
      for (const term of isFound ? [] : indexOf(language).terms()) {
        if (term.startsWith(typed))
          for (const [id, weight] of indexOf(language).weightsOf(term)) raise(found, id, weight / 2);
      }
    }
    return ranked(found).slice(0, MOST_FOUND);
  }

  function symbol(id: string, language: WordLanguage): BuiltinSymbol {
    if (SHIPPED.has(id)) return builtinSymbol(id);
    const [name = ''] =
      names[language]?.[names.drawings.findIndex(([one]) => one === id)]?.split(/[|;]/) ?? [];
    return { ...builtinSymbol(id), name: name.charAt(0).toUpperCase() + name.slice(1) };
  }

  return { lookUp, meanings, search, symbol };
}

/** The ids, the heaviest first. */
export function ranked(weights: Weights): string[] {
  return [...weights].sort(([, a], [, b]) => b - a).map(([id]) => id);
}

/** What to look up for an entry such as "der Hund, -e" or "sofa / couch", each with the share that it counts. */
function formsOf(word: string, { articles = '', endings = '' }: Grammar): Map<string, number> {
  const leading = articles.split(' ').map((article) => (article.endsWith("'") ? article : `${article} `));
  const suffixes = ['', ...endings.split(' ')];
  const forms = new Map<string, number>();
  for (const part of word.split(/[,;/、・]/).map(termOf)) {
    if (leading.includes(`${part} `)) continue;
    const noun = part.slice(leading.find((article) => part.startsWith(article))?.length ?? 0);
    const stems = suffixes
      .filter((suffix) => noun.endsWith(suffix) && noun.length - suffix.length >= SHORTEST_STEM)
      .map((suffix) => noun.slice(0, noun.length - suffix.length));
    for (const form of stems.flatMap((stem) => suffixes.map((suffix) => stem + suffix)))
      raise(forms, form, WEIGHT.otherForm);
    for (const form of [part, noun]) raise(forms, form, 1);
  }
  return forms;
}
