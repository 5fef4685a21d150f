// The drawings of one language by their names and keywords. A term has a weight for each drawing that it may mean:
// 1 for the drawing's own name, less for the noun within a longer name, and little for a keyword that many share.
// Building it only sorts terms, and weights are worked out for the few that are asked for.
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import { EVERYDAY_NAMES } from '../../../assets/symbols/everyday.ts';
import { GRAMMARS, type Grammar, type WordLanguage } from '../../../assets/symbols/grammars.ts';
import { THEMES } from '../../../assets/symbols/themes.ts';
import { LOCALES } from '../../shared/settings.ts';
import { builtinName } from '../document/names.ts';
import { termOf } from './reading.ts';

/** Under a language, a text for each of `drawings`: `name|name;keyword|keyword`. */
export type DrawingNames = {
  readonly drawings: readonly (readonly [id: string, emoji: string, group: number])[];
} & Partial<Record<WordLanguage, readonly string[]>>;

/** By id, how surely something means each drawing. */
export type Weights = ReadonlyMap<string, number>;

export interface NameIndex {
  terms(): Iterable<string>;
  termsOf(id: string): readonly string[];
  weightsOf(term: string): Weights;
}

export const WEIGHT = { name: 1, nounOfName: 0.8, keyword: 0.6, otherWordOfName: 0.45, otherForm: 0.85 };
/** Unicode's groups of smileys, signs and flags, whose names are seldom of things. */
const FIGURATIVE = { groups: [0, 8, 9], share: 0.6 };
/** Of drawings that fit equally, the one that a child would draw comes first. */
const BONUS = { builtin: 0.04, firstWord: 0.04, eachJoinedEmoji: -0.03 };

export const SHIPPED = new Set<string>(BUILTIN_IDS);
const FIRST_WORDS = new Set(THEMES.find(({ id }) => id === 'first-words')?.symbols);

interface Entry {
  readonly id: string;
  readonly emoji: string;
  readonly group: number;
  readonly names: readonly string[];
  readonly keywords: readonly string[];
  readonly terms: readonly string[];
}

export function createNameIndex(all: DrawingNames, language: WordLanguage): NameIndex {
  const locale = LOCALES.find((one) => one === language);
  const everyday = language === 'en' ? Object.entries(EVERYDAY_NAMES) : [];
  const entries = new Map<string, Entry>();
  const byTerm = new Map<string, [spelling: string, entry: Entry][]>();
  for (const [at, [id, emoji, group]] of all.drawings.entries()) {
    const [called = '', listed = ''] = all[language]?.[at].split(';') ?? [];
    const names = [
      ...called.split('|'),
      locale && SHIPPED.has(id) ? builtinName(id, locale) : '',
      ...everyday.flatMap(([name, meant]) => (meant === id ? name : [])),
    ].flatMap((name) => (name ? termOf(name) : []));
    const keywords = listed.split('|');
    const terms = [...new Set([...names, ...keywords, ...names.flatMap((name) => name.split(' '))])].filter(
      Boolean,
    );
    const entry = { id, emoji, group, names, keywords, terms };
    entries.set(id, entry);
    for (const term of terms) {
      const key = unaccented(term);
      if (!byTerm.get(key)?.push([term, entry])) byTerm.set(key, [[term, entry]]);
    }
  }

  return {
    terms: () => byTerm.keys(),
    termsOf: (id) => entries.get(id)?.terms ?? [],
    weightsOf(term) {
      const found = byTerm.get(unaccented(term)) ?? [];
      const weights = new Map<string, number>();
      for (const [spelling, entry] of found) {
        const share = spelling === term ? 1 : WEIGHT.otherForm;
        raise(
          weights,
          entry.id,
          share * withPrior(weightOf(spelling, entry, found.length, GRAMMARS[language]), entry),
        );
      }
      return weights;
    },
  };
}

export function raise(weights: Map<string, number>, key: string, weight: number): void {
  weights.set(key, Math.max(weight, weights.get(key) ?? 0));
}

/** `sharing` counts the drawings that have the term. */
function weightOf(
  term: string,
  { names, keywords }: Entry,
  sharing: number,
  { isNounFirst }: Grammar,
): number {
  if (names.includes(term)) return WEIGHT.name;
  const isKeyword = keywords.includes(term);
  const named = names.filter((name) => (isNounFirst ? name.startsWith(term) : name.endsWith(term)));
  if (named.length > 0) {
    // The less a name adds to its noun, the more typical the thing.
    const typical = Math.max(...named.map((name) => term.length / name.length)) / 10;
    return (isKeyword ? WEIGHT.nounOfName : WEIGHT.keyword) + typical;
  }
  if (!isKeyword || names.some((name) => name.includes(term))) return WEIGHT.otherWordOfName;
  return WEIGHT.keyword / sharing ** 0.15;
}

function withPrior(weight: number, { id, emoji, group }: Entry): number {
  if (SHIPPED.has(id)) return weight + BONUS.builtin + (FIRST_WORDS.has(id) ? BONUS.firstWord : 0);
  const share = FIGURATIVE.groups.includes(group) ? FIGURATIVE.share : 1;
  return share * weight + (emoji.split('\u200d').length - 1) * BONUS.eachJoinedEmoji;
}

/** People leave accents out as they type. Only Latin and Cyrillic letters lose theirs. */
export function unaccented(term: string): string {
  if (!/[\u00c0-\u024fё]/.test(term)) return term;
  return term
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('œ', 'oe')
    .replaceAll('ß', 'ss');
}
