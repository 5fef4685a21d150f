import * as v from 'valibot';
import type { StoreDefinition } from './store.ts';

export const LOCALES = ['en', 'ja', 'zh', 'ko'] as const;

export type Locale = (typeof LOCALES)[number];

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
