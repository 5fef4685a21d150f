import { signal } from '@preact/signals';
import { isProgrammersCode } from '../../../engine/shared/error-codes.ts';
import type { Details, Fault } from '../../../engine/shared/errors.ts';
import type { Locale } from '../../../engine/shared/settings.ts';
import { isTextKey, numberIn, type TextKey, translate } from './translate.ts';

export type { TextKey };

export const locale = signal<Locale>('en');

/** A text in the current language. A view that calls this is drawn again when the language changes. */
export function t(key: TextKey, values?: Details): string {
  return translate(locale.value, key, values);
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return numberIn(locale.value, value, options);
}

export function formatDate(
  date: string | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  return new Date(date).toLocaleString(locale.value, options);
}

export function describeFault({ code, message, details }: Fault): string {
  const unexpected = (): string => t('error.unexpected', { cause: message });
  if (isProgrammersCode(code)) return unexpected();
  if (code !== 'over-limit') return t(`error.${code}`, details);
  const key = `error.over-limit.${details.limit}`;
  return isTextKey(key) ? t(key, details) : unexpected();
}
