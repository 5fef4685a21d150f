import * as v from 'valibot';
import type { StoreDefinition } from './store.ts';

/** Digspot's languages: each one's own name, its BCP 47 tag, and its folder in an extension's `_locales`. */
export const LANGUAGES = {
  en: { name: 'English', tag: 'en', folder: 'en' },
  ja: { name: '日本語', tag: 'ja', folder: 'ja' },
  zh: { name: '简体中文', tag: 'zh-Hans', folder: 'zh_CN' },
  ko: { name: '한국어', tag: 'ko', folder: 'ko' },
} as const;

export type Locale = keyof typeof LANGUAGES;

export const LOCALES = Object.keys(LANGUAGES).filter((code): code is Locale => code in LANGUAGES);

const SettingsSchema = v.object({
  language: v.picklist(['browser', ...LOCALES]),
  /** The set-aside data that the user has been told of. */
  noticed: v.array(v.string()),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const settingsStore: StoreDefinition<Settings, Partial<Settings>> = {
  key: 'settings',
  schema: SettingsSchema,
  initial: () => ({ language: 'browser', noticed: [] }),
  reduce: (settings, change) => ({ ...settings, ...change }),
};

/** The first of the browser's languages that Digspot speaks, or else English. */
export function matchLocale(languages: readonly string[]): Locale {
  const spoken = languages.flatMap((tag) =>
    LOCALES.filter((locale) => locale === tag.split('-')[0].toLowerCase()),
  );
  return spoken[0] ?? 'en';
}
