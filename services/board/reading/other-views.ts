// The panel and the floating board are separate documents. Whichever watches a window tells the others what
// it sees, so that a question or a warning reaches the one that the player is looking at.
import { effect, signal } from '@preact/signals';
import type { OtherViews } from '../../../components/board/reading/picture-model.ts';
import type { ReadingStatus, Reply } from '../../../engine/board/watching/status.ts';

type Notice =
  | { readonly type: 'hello' | 'stopped' }
  | { readonly type: 'status'; readonly status: ReadingStatus }
  | { readonly type: 'reply'; readonly reply: Reply };

export function connectOtherViews(): OtherViews {
  const channel = new BroadcastChannel('watched-window');
  const post = (notice: Notice): void => channel.postMessage(notice);
  const listen = (hear: (notice: Notice) => void, stopped?: AbortSignal): void =>
    channel.addEventListener('message', ({ data }) => hear(data), { signal: stopped });

  const status = signal<ReadingStatus | undefined>(undefined);
  listen((notice) => {
    if (notice.type === 'status') status.value = notice.status;
    if (notice.type === 'stopped') status.value = { report: { status: 'ended' } };
  });
  post({ type: 'hello' });

  return {
    status,
    reply: (reply) => post({ type: 'reply', reply }),
    dismiss() {
      status.value = undefined;
    },
    share(own, onReply, stopped) {
      status.value = undefined;
      const stopTelling = effect(() => post({ type: 'status', status: own.value }));
      listen((notice) => {
        if (notice.type === 'hello') post({ type: 'status', status: own.peek() });
        if (notice.type === 'reply') onReply(notice.reply);
      }, stopped);
      addEventListener('pagehide', () => post({ type: 'stopped' }), { signal: stopped });
      stopped.addEventListener('abort', () => {
        stopTelling();
        post({ type: 'stopped' });
      });
    },
  };
}
