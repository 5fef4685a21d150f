// Android posts a shared screenshot to the service worker, which leaves it in a cache and opens the page.
const CACHE = 'digspot-shared';
const KEY = 'shared-screenshot';

/** The form field, as the manifest names it. */
export const SHARED_FIELD = 'screenshot';

export async function leaveSharedScreenshot(form: FormData): Promise<void> {
  const file = form.get(SHARED_FIELD);
  if (file instanceof Blob) await (await caches.open(CACHE)).put(KEY, new Response(file));
}

export async function takeSharedScreenshot(): Promise<Blob | undefined> {
  // Some private windows refuse caches, and nothing can be shared to those.
  const left = await caches.match(KEY, { cacheName: CACHE }).catch(() => undefined);
  const screenshot = await left?.blob();
  if (screenshot) await caches.delete(CACHE);
  return screenshot;
}
