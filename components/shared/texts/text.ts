import { signal } from '@preact/signals';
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
  const key = code === 'over-limit' ? `error.over-limit.${details.limit}` : `error.${code}`;
  return isTextKey(key) ? t(key, details) : t('error.unexpected', { cause: message });
}
