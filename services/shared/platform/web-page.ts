// In the web page, the background and the compute host are in the view's own document. What passes between
// them is still JSON, and still arrives later, so that they behave as they do in the extension.
import { saveFile } from '../save-file.ts';
import type { Platform, Port } from './interface.ts';
import { databaseArea, memoryArea } from './web-storage.ts';

export function createWebPage(): Platform {
  const listeners = new Map<string, (request: string) => Promise<string>>();
  let servePort: ((port: Port) => void) | undefined;
  return {
    local: databaseArea(),
    session: memoryArea(),

    async send(type, request) {
      const answer = await listeners.get(type)?.(JSON.stringify({ request }));
      return answer && JSON.parse(answer);
    },
    listen(type, answer) {
      listeners.set(type, async (text) => JSON.stringify(await answer(JSON.parse(text).request, {})));
    },

    async openHost() {},
    closeHost() {},
    connect() {
      const [view, host] = [new EventTarget(), new EventTarget()];
      servePort?.(portBetween(host, view));
      return portBetween(view, host);
    },
    onConnect(serve) {
      servePort = serve;
    },

    async download({ url, fileName }) {
      // The host drops its URL as soon as this ends, and a browser may start the download later than that.
      saveFile(await (await fetch(url)).blob(), fileName);
      return { id: null, fileName };
    },
    showDownload() {},
  };
}

function portBetween(here: EventTarget, there: EventTarget): Port {
  const tell = (event: Event): void => queueMicrotask(() => there.dispatchEvent(event));
  return {
    post: (data) => tell(new MessageEvent('message', { data })),
    close: () => tell(new Event('close')),
    onMessage: (listener) =>
      here.addEventListener('message', (event) => event instanceof MessageEvent && listener(event.data)),
    onClose: (listener) => here.addEventListener('close', listener),
  };
}
