import { defineConfig, type UserManifest } from 'wxt';
import { translate } from './components/shared/texts/translate.ts';
import { LANGUAGES, LOCALES } from './engine/shared/settings.ts';
import { gameProgram } from './scripts/game-program.ts';
import { licenceFiles, noteLibraries } from './scripts/licences.ts';
import { subjectLayers } from './scripts/model-files.ts';

/** Fixes the extension's ID, and with it the user's data, wherever the unpacked folder lies. */
const PUBLIC_KEY =
  'MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEAoX1CrhOAvdMU3SpOBABTnoEqiL7VZQ8VWz7EJlquBXCv+lNO4IF88t4uYQSH0ofHVPhzWjmb5hOt6jTDvurC6jHU6IMhYvCZvTD2aTBt3BLoRuIEQ8HrHF6rY7kFQMtYMkfFuT+6A+zORsUe+qqY4UjZ4WMq1/imI4luUkRm+YdCbo+bURN6HR2CkNkBlMymtZT+tIZoe1esBOAnqShHPJd4qd7MrHGCohsBaECjv5z5JUQBbmR1kSCrnJKexMClJ90lu4gMVP6aNVQU36tXehBwcBJb8Y7/Ls7+V4SAut6X7hszxXmo1ycayBe9qxFyUD2BiVf/PdD1qMBCqQQgeQIDAQAB';

const PERMISSIONS = ['activeTab', 'downloads', 'scripting', 'storage', 'unlimitedStorage'];

/** Nothing but the extension's own files and what it makes itself can be loaded. */
const CONTENT_SECURITY_POLICY =
  "default-src 'self' blob: data:; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; object-src 'none'";

const chromium = (mode: string): UserManifest => ({
  minimum_chrome_version: '123',
  permissions: [...PERMISSIONS, 'offscreen'],
  // The stores give their own key, and refuse a package that has one.
  ...(mode !== 'store' && { key: PUBLIC_KEY }),
});

const firefox: UserManifest = {
  permissions: PERMISSIONS,
  browser_specific_settings: {
    gecko: {
      id: '{0aad4644-830c-4571-b169-96e872c8591c}',
      strict_min_version: '140.0',
      data_collection_permissions: { required: ['none'] },
    },
  },
};

export default defineConfig({
  manifestVersion: 3,
  imports: false,
  manifest: ({ browser, mode }) => ({
    name: 'Digspot',
    description: '__MSG_description__',
    default_locale: 'en',
    commands: { overlay: { suggested_key: { default: 'Alt+Shift+D' }, description: '__MSG_overlay__' } },
    content_security_policy: { extension_pages: CONTENT_SECURITY_POLICY },
    ...(browser === 'firefox' ? firefox : chromium(mode)),
  }),
  vite: () => ({
    build: {
      target: ['chrome123', 'firefox140'],
      modulePreload: false,
      chunkSizeWarningLimit: 1500,
    },
    plugins: [noteLibraries(), gameProgram()],
    worker: { format: 'es', plugins: () => [noteLibraries(), subjectLayers()] },
  }),
  hooks: {
    'build:publicAssets': (_wxt, files) => {
      for (const [relativeDest, contents] of Object.entries(licenceFiles()))
        files.push({ relativeDest, contents });
      for (const locale of LOCALES) {
        const messages = {
          description: { message: translate(locale, 'manifest.description') },
          overlay: { message: translate(locale, 'manifest.overlay') },
        };
        const { folder } = LANGUAGES[locale];
        files.push({ relativeDest: `_locales/${folder}/messages.json`, contents: JSON.stringify(messages) });
      }
    },
  },
});
