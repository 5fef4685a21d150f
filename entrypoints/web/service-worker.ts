import type { ToServiceWorker } from '../../services/app/web/offline.ts';
import { FIRST_PART, OfflineCopy, type WebBuild } from '../../services/app/web/offline-copy.ts';
import { leaveSharedScreenshot } from '../../services/app/web/shared-screenshot.ts';

/** The build puts its list of files here. */
declare const BUILD: WebBuild;

// TypeScript cannot load a service worker's types beside those of the DOM, so these are the few in use.
interface Waiting {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: Waiting;
  activate: Waiting;
  fetch: Waiting & { request: Request; respondWith(response: Response | Promise<Response>): void };
  message: Waiting & { data: ToServiceWorker; source: { postMessage(message: unknown): void } };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(which: object): Promise<{ url: string; frameType: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof WorkerEvents>(
    type: Type,
    listener: (event: WorkerEvents[Type]) => void,
  ): void;
};

const { scope } = self.registration;
const copy = new OfflineCopy(BUILD, scope);
const isPage = (url: string): boolean => [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);

// A new build waits until no tab shows the old one, or until the only such tab asks for it.
self.addEventListener('install', (event) => event.waitUntil(copy.install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(() => copy.dropOtherBuilds())),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const part = copy.partOf(request.url);
  if (part) {
    event.respondWith(copy.file(part, request.url));
    if (part !== FIRST_PART) event.waitUntil(copy.keep(part).catch(lookForUpdate));
  } else if (isPage(request.url)) {
    event.respondWith(new Response(BUILD.page, { headers: { 'content-type': 'text/html; charset=utf-8' } }));
  } else if (request.method === 'POST' && request.url === `${scope}share`) {
    event.respondWith(
      request
        .formData()
        .then(leaveSharedScreenshot)
        .then(() => Response.redirect(scope, 303)),
    );
  }
});

self.addEventListener('message', (event) => {
  const { data, source } = event;
  if (data.type === 'take-over') return event.waitUntil(takeOver(() => source.postMessage('other-tabs')));
  const parts = new Set(data.urls.flatMap((url) => copy.partOf(url) ?? []));
  event.waitUntil(Promise.allSettled([...parts].map((part) => copy.keep(part))));
});

async function takeOver(refuse: () => void): Promise<void> {
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const tabs = windows.filter(({ url, frameType }) => frameType !== 'nested' && isPage(url));
  if (tabs.length > 1) refuse();
  else await self.skipWaiting();
}

/** A file that cannot be had may have left the host with this build. Offline, this fails too. */
function lookForUpdate(): Promise<unknown> {
  return self.registration.update().catch(() => {});
}
