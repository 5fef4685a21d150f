import { effect } from '@preact/signals';
import { locale } from '../../components/shared/texts/text.ts';
import { LANGUAGES, matchLocale, type Settings, settingsStore } from '../../engine/shared/settings.ts';
import type { Store } from '../../engine/shared/store.ts';
import { openStore } from './storage/open-store.ts';

/** Opens the settings, and keeps the texts and the `lang` of `root` in the chosen language. */
export async function openSettings(
  root: HTMLElement,
  closed?: AbortSignal,
): Promise<Store<Settings, Partial<Settings>>> {
  const settings = await openStore(settingsStore, closed);
  const stop = effect(() => {
    const { language } = settings.state.value;
    const chosen = language === 'browser' ? matchLocale(navigator.languages) : language;
    locale.value = chosen;
    root.lang = LANGUAGES[chosen].tag;
  });
  closed?.addEventListener('abort', stop);
  return settings;
}
