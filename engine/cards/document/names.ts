import { builtins as en } from '../../../assets/locales/en/builtins.ts';
import { builtins as ja } from '../../../assets/locales/ja/builtins.ts';
import { builtins as ko } from '../../../assets/locales/ko/builtins.ts';
import { builtins as zh } from '../../../assets/locales/zh/builtins.ts';
import { LOCALES, type Locale } from '../../shared/settings.ts';
import type { Side } from '../symbols/symbol.ts';

const NAMES: Record<Locale, Readonly<Partial<Record<string, string>>>> = { en, ja, zh, ko };

export function builtinName(id: string, language: Locale): string {
  return NAMES[language][`builtins.${id}`] ?? id.replaceAll('-', ' ');
}

/** In every language. */
export function builtinNames(id: string): string[] {
  return LOCALES.map((language) => builtinName(id, language));
}

/** The name that the user gave a symbol, or else the one that it came with. */
export function nameOf(symbol: Side, language: Locale): string {
  if (symbol.name !== '') return symbol.name;
  if (symbol.kind === 'word') return symbol.text;
  return symbol.kind === 'picture' ? symbol.file : builtinName(symbol.id, language);
}
