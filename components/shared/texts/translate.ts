import { en } from '../../../assets/locales/en/index.ts';
import { ja } from '../../../assets/locales/ja/index.ts';
import { ko } from '../../../assets/locales/ko/index.ts';
import { zh } from '../../../assets/locales/zh/index.ts';
import type { Details } from '../../../engine/shared/errors.ts';
import { LOCALES, type Locale } from '../../../engine/shared/settings.ts';

export type TextKey = keyof typeof en;

/** `{name}` stands for a value. Of a text's plural forms, the value `count` chooses one. */
type Text = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string });

const CATALOGUES: Record<Locale, Record<TextKey, Text>> = { en, ja, zh, ko };

export function isTextKey(key: string): key is TextKey {
  return Object.hasOwn(en, key);
}

export function translate(locale: Locale, key: TextKey, values: Details = {}): string {
  const text = CATALOGUES[locale][key];
  const form = typeof text === 'string' ? text : (text[pluralOf(locale, values)] ?? text.other);
  return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === 'number' ? numberIn(locale, value) : value;
  });
}

const PLURAL_RULES = new Map(LOCALES.map((locale) => [locale, new Intl.PluralRules(locale)]));

function pluralOf(locale: Locale, { count }: Details): Intl.LDMLPluralRule {
  return PLURAL_RULES.get(locale)?.select(Number(count)) ?? 'other';
}

const numberFormats = new Map<string, Intl.NumberFormat>();

export function numberIn(locale: Locale, value: number, options: Intl.NumberFormatOptions = {}): string {
  // Making a format takes far longer than using one, and a board shows hundreds of numbers.
  const key = locale + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(key, format);
  return format.format(value);
}
