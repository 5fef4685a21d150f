// The real writer and views, over storage and messages in memory that a test can break.
import { setMaxListeners } from 'node:events';
import { afterEach, beforeEach, vi } from 'vitest';
import { memoryArea } from '../../../../services/shared/platform/web-storage.ts';

const { platform } = vi.hoisted(() => ({ platform: {} }));
vi.mock('../../../../services/shared/platform/platform.ts', () => ({ platform }));

const copy = (value) => value && JSON.parse(JSON.stringify(value));
const listeners = new Map();
let closing = new AbortController();

export const profile = {
  /** Storage as the test sees it, which is never full. */
  area: memoryArea(),
  /** The entries of each write. */
  writes: [],
  isFull: false,
  /** `request` or `answer` loses the next one, as a background that stops does. */
  loses: null,
  /** While true, views hear of no change. */
  isSilent: false,
  stored: async () => profile.area.get(await profile.area.keys()),
};

beforeEach(async () => {
  vi.useFakeTimers();
  closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const area = memoryArea();
  Object.assign(profile, { area, writes: [], isFull: false, loses: null, isSilent: false });
  let turn = Promise.resolve();
  vi.stubGlobal('navigator', {
    locks: {
      request(_name, work) {
        const result = turn.then(work);
        turn = result.catch(() => {});
        return result;
      },
    },
  });
  Object.assign(platform, {
    local: {
      ...area,
      async set(entries) {
        if (profile.isFull) throw new Error('Quota exceeded');
        profile.writes.push(entries);
        await area.set(entries);
      },
      watch: (listener, closed) => area.watch((changed) => profile.isSilent || listener(changed), closed),
    },
    listen: (type, answer) => listeners.set(type, answer),
    async send(type, request) {
      const { loses } = profile;
      profile.loses = null;
      const answer = loses === 'request' ? undefined : await listeners.get(type)(copy(request), {});
      return loses ? undefined : copy(answer);
    },
  });
  await startBackground();
});

afterEach(() => {
  closing.abort();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const STORES = import.meta.glob('../../../../services/*/stores/*.ts', { import: 'definition' });

/** A new one, which remembers nothing. */
export async function startBackground() {
  vi.resetModules();
  const { serveStores } = await import('../../../../services/shared/storage/writer.ts');
  serveStores(await Promise.all(Object.values(STORES).map((load) => load())));
}

/** A view of its own on the store with that key, with what it has to tell the user. */
export async function openView(key = 'floors') {
  vi.resetModules();
  const { openStore, storageFault, refusal } = await import(
    '../../../../services/shared/storage/open-store.ts'
  );
  const definitions = await Promise.all(Object.values(STORES).map((load) => load()));
  const store = await openStore(
    definitions.find((each) => each.key === key),
    closing.signal,
  );
  return { ...store, storageFault, refusal };
}

export const messages = () => import('../../../../services/shared/storage/messages.ts');

/** Lets all that is under way end, with a retry. */
export const settle = () => vi.advanceTimersByTimeAsync(1000);
