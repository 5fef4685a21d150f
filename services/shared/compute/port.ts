// The port between a view and the compute host. It carries only JSON, so bytes go as base64.
import { base64 } from '@scure/base';
import type { Endpoint } from 'comlink';
import { defineMessage } from '../message.ts';
import type { Port } from '../platform/platform.ts';

/** Asks the background for the host. It is listening by the time of the answer. */
export const requestHost = defineMessage('compute:open-host');

export interface PortEndpoint extends Endpoint {
  /** Settles when the other end closes or dies, or if the port never opens. */
  readonly closed: Promise<void>;
  close(): void;
}

/** What is posted before the port opens waits for it, and what is posted after it closes is dropped. */
export function endpointOf(opening: Promise<Port>): PortEndpoint {
  const messages = new EventTarget();
  let isOpen = true;
  const withPort = (use: (port: Port) => void): void =>
    void opening.then(
      (port) => isOpen && use(port),
      () => {},
    );
  withPort((port) =>
    port.onMessage((text) => messages.dispatchEvent(new MessageEvent('message', { data: decode(text) }))),
  );
  return {
    addEventListener: (type, listener) => messages.addEventListener(type, listener),
    removeEventListener: (type, listener) => messages.removeEventListener(type, listener),
    postMessage(message) {
      const text = encode(message);
      withPort((port) => port.post(text));
    },
    closed: new Promise((resolve) => {
      const close = (): void => {
        isOpen = false;
        resolve();
      };
      opening.then((port) => port.onClose(close), close);
    }),
    close: () =>
      withPort((port) => {
        isOpen = false;
        port.close();
      }),
  };
}

function encode(message: unknown): string {
  return JSON.stringify(message, (_key, value) =>
    value instanceof Uint8Array ? { $bytes: base64.encode(value) } : value,
  );
}

function decode(text: string): unknown {
  // A reviver makes parsing several times slower, and odds are on the way from a click to its heatmap.
  if (!text.includes('"$bytes"')) return JSON.parse(text);
  return JSON.parse(text, (_key, value) =>
    typeof value?.$bytes === 'string' ? base64.decode(value.$bytes) : value,
  );
}
