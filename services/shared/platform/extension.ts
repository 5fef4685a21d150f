import { type Browser, browser } from 'wxt/browser';
import { outcomeOf } from '../../../engine/shared/errors.ts';
import { download } from './extension-download.ts';
import { closeHost, openHost } from './extension-host.ts';
import type { Entries, Platform, Port, StorageArea } from './interface.ts';

const PORT_NAME = 'compute';

export const extension: Platform = {
  local: /* @__PURE__ */ storageArea('local'),
  session: /* @__PURE__ */ storageArea('session'),

  async send(type, request) {
    // In a page that outlived an update of the extension, the call itself throws.
    const answer = await outcomeOf(() => browser.runtime.sendMessage({ type, request }));
    return 'value' in answer ? answer.value : undefined;
  },
  listen(type, answer) {
    browser.runtime.onMessage.addListener((message, sender, respond) => {
      if (message?.type !== type) return false;
      answer(message.request, sender).then(respond);
      return true;
    });
  },

  openHost,
  closeHost,
  connect: () => toPort(browser.runtime.connect({ name: PORT_NAME })),
  onConnect(serve) {
    browser.runtime.onConnect.addListener((port) => port.name === PORT_NAME && serve(toPort(port)));
  },

  download,
  showDownload: (id) => browser.downloads.show(id),
};

/** The area is looked up at each use, since the offscreen document has none. */
function storageArea(name: 'local' | 'session'): StorageArea {
  return {
    // `getKeys` came with Chrome 130 and Firefox 143.
    keys: async () => browser.storage[name].getKeys?.() ?? Object.keys(await browser.storage[name].get(null)),
    get: <Known>(keys: readonly string[]) => browser.storage[name].get<Partial<Known> & Entries>([...keys]),
    set: (entries) => browser.storage[name].set(entries),
    remove: (keys) => browser.storage[name].remove([...keys]),
    watch(listener, closed) {
      const tell = (changes: Record<string, Browser.storage.StorageChange>): void =>
        listener(Object.fromEntries(Object.entries(changes).map(([key, { newValue }]) => [key, newValue])));
      browser.storage[name].onChanged.addListener(tell);
      closed?.addEventListener('abort', () => browser.storage[name].onChanged.removeListener(tell));
    },
  };
}

function toPort(port: Browser.runtime.Port): Port {
  return {
    post: (text) => port.postMessage(text),
    close: () => port.disconnect(),
    onMessage: (listener) => port.onMessage.addListener(listener),
    onClose: (listener) =>
      port.onDisconnect.addListener(() => {
        // Reading the error marks it as handled.
        void browser.runtime.lastError;
        listener();
      }),
  };
}
