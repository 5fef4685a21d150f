// Whether two symbols would pass for a match although they are not one.
import { BUILTIN_IDS } from '../../../assets/symbols/builtins.ts';
import EMOJI from '../../../assets/symbols/emoji.json' with { type: 'json' };
import { LOOK_ALIKES } from '../../../assets/symbols/themes.ts';
import { readingOf } from '../drawings/reading.ts';
import { builtinSymbol, identityOf, type Side } from '../symbols/symbol.ts';
import { graphemesOf, isEmoji } from '../symbols/words.ts';
import { builtinNames } from './names.ts';
import type { Meaning } from './sides.ts';

/** Emoji that players call by one name. */
const SAME_EMOJI =
  '🐈🐱 🐕🐶 🐄🐮 🐖🐷 🐇🐰 🐁🐭 🐅🐯 🐒🐵 🐎🐴 🐉🐲 🐓🐔 🐤🐥🐣 🐠🐟 🐳🐋 🍎🍏 ☀🌞 🌙🌛🌜 ⭐🌟 🚗🚙🚘 🏠🏡 🔑🗝 🍨🍦 ❤💙💚💛💜'.split(
    ' ',
  );
const EMOJI_GROUPS = new Map(
  SAME_EMOJI.flatMap((group) => Array.from(group, (emoji) => [emoji, group] as const)),
);

function reading(text: string): string {
  const plain = readingOf(text);
  return EMOJI_GROUPS.get(plain) ?? plain;
}

const emojiOf: Readonly<Partial<Record<string, string>>> = EMOJI;

/** By id, a built-in symbol's names in every language, and its emoji. */
const READINGS = new Map(
  BUILTIN_IDS.map((id): [string, string[]] => [id, [...builtinNames(id), emojiOf[id] ?? id].map(reading)]),
);
const BY_READING = new Map<string, string[]>();
for (const [id, names] of READINGS) {
  for (const name of names) BY_READING.set(name, [...(BY_READING.get(name) ?? []), id]);
}

/** The built-in symbols that go by one of these readings. */
function builtinsCalled(texts: readonly string[]): string[] {
  return texts.flatMap((text) => BY_READING.get(text) ?? []);
}

export function lookAlikesOf(id: string): string[] {
  return LOOK_ALIKES.flatMap((group) => (group.includes(id) ? group : []));
}

/**
 * The built-in symbols that would double this side. Passing over one costs nothing, so a word within a longer
 * name counts, as does an English plural.
 */
export function doublesOf(side: Side): string[] {
  const texts = [side.name, side.kind === 'word' ? side.text : ''].map(reading);
  const words = texts.flatMap((text) => [
    ...text.split(/[^\p{L}\p{M}]+/u),
    ...graphemesOf(text).filter(isEmoji).map(reading),
  ]);
  const singulars = words.flatMap((word) => [word.replace(/s$/, ''), word.replace(/es$/, '')]);
  const named = builtinsCalled([...texts, ...words, ...singulars]);
  return side.kind === 'builtin' ? [side.id, ...lookAlikesOf(side.id), ...named] : named;
}

/** Two symbols by their meaning's number, with the side of each that is at fault. */
export interface Clash {
  /** The same side twice; a word that names the other's picture; or two drawings that look alike. */
  readonly kind: 'equal' | 'names' | 'alike';
  readonly meanings: readonly [number, number];
  readonly sides: readonly [Side, Side];
}

interface ShownSide {
  readonly meaning: number;
  readonly side: Side;
  /** Equal for two that show the same. */
  readonly key: string;
  /** What a picture or an emoji is called. */
  readonly names: readonly string[];
}

function shownSide(side: Side, meaning: number): ShownSide {
  if (side.kind === 'word') {
    const key = reading(side.text);
    const drawn = graphemesOf(side.text).every(isEmoji) ? builtinsCalled([key]) : [];
    return { meaning, side, key, names: drawn.flatMap((id) => READINGS.get(id) ?? []) };
  }
  const usual = side.kind === 'builtin' ? (READINGS.get(side.id) ?? []) : [];
  return { meaning, side, key: identityOf(side), names: [reading(side.name), ...usual] };
}

/** One for each pair of symbols at most. Look-alikes count only among the user's `own`, by identity. */
export function findClashes(meanings: readonly Meaning[], own: ReadonlySet<string>): Clash[] {
  const shown = meanings.flatMap(({ first, second }, meaning) =>
    (second ? [first, second] : [first]).map((side) => shownSide(side, meaning)),
  );
  const byKey = new Map(shown.map(({ key }): [string, ShownSide[]] => [key, []]));
  for (const one of shown) byKey.get(one.key)?.push(one);
  const clashes = new Map<string, Clash>();
  function note(kind: Clash['kind'], one: ShownSide, keys: readonly string[]): void {
    for (const other of keys.flatMap((key) => byKey.get(key) ?? [])) {
      const pair = [one.meaning, other.meaning].sort().join();
      if (one.meaning === other.meaning || clashes.has(pair)) continue;
      clashes.set(pair, { kind, meanings: [one.meaning, other.meaning], sides: [one.side, other.side] });
    }
  }
  for (const one of shown) note('equal', one, [one.key]);
  for (const one of shown) note('names', one, one.names);
  for (const one of shown) {
    if (one.side.kind !== 'builtin' || !own.has(one.key)) continue;
    const alike = lookAlikesOf(one.side.id).map((id) => identityOf(builtinSymbol(id)));
    note(
      'alike',
      one,
      alike.filter((key) => own.has(key)),
    );
  }
  return [...clashes.values()];
}
