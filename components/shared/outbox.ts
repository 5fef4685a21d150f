// A view's changes that are not stored yet. They show at once, and are sent again until they are stored.
import { type ReadonlySignal, signal } from '@preact/signals';
import { type Fault, toFault } from '../../engine/shared/errors.ts';
import { createQueue } from '../../engine/shared/queue.ts';

const RETRY_MS = 1000;

export interface Outbox<Item> {
  /** The oldest first. */
  readonly items: ReadonlySignal<readonly Item[]>;
  /** Why the latest sending failed. */
  readonly fault: ReadonlySignal<Fault | null>;
  add(item: Item): void;
  remove(items: readonly Item[]): void;
  /** Sends, even with no items. Calls made while one sending is under way share the next. It never rejects. */
  flush(): Promise<void>;
}

/** `send` removes the items that it has dealt with. If it throws, it is called again until `closed` aborts. */
export function createOutbox<Item>(
  send: (items: readonly Item[]) => Promise<void>,
  closed?: AbortSignal,
): Outbox<Item> {
  const items = signal<readonly Item[]>([]);
  const fault = signal<Fault | null>(null);
  const inTurn = createQueue();
  let next: Promise<void> | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function flush(): Promise<void> {
    next ??= inTurn(async () => {
      next = undefined;
      clearTimeout(retry);
      fault.value = await send(items.peek()).then(() => null, toFault);
      if (fault.peek() && !closed?.aborted) retry = setTimeout(flush, RETRY_MS);
    });
    return next;
  }

  return {
    items,
    fault,
    flush,
    add(item) {
      items.value = [...items.peek(), item];
      void flush();
    },
    remove(settled) {
      items.value = items.peek().filter((item) => !settled.includes(item));
    },
  };
}
