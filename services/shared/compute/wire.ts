// What a view and the compute host say over their port. A port carries only JSON, so bytes go as base64.
import { base64 } from '@scure/base';
import type { Outcome } from '../../../engine/shared/errors.ts';
import { defineMessage } from '../message.ts';
import type { JobRequest } from './compute.ts';

/** Asks the background for the host. It is listening by the time of the answer. */
export const openHost = defineMessage('compute:open-host');

export type ToHost =
  | { readonly type: 'run'; readonly id: number; readonly request: JobRequest; readonly reports: boolean }
  | { readonly type: 'cancel'; readonly id: number };

export type ToView =
  | { readonly type: 'progress'; readonly id: number; readonly progress: unknown }
  | { readonly type: 'done'; readonly id: number; readonly outcome: Outcome<unknown> };

export function encode(message: ToHost | ToView): string {
  return JSON.stringify(message, (_key, value) =>
    value instanceof Uint8Array ? { $bytes: base64.encode(value) } : value,
  );
}

export function decode<Message extends ToHost | ToView>(text: string): Message {
  // A reviver makes parsing several times slower, and odds are on the way from a click to its heatmap.
  if (!text.includes('"$bytes"')) return JSON.parse(text);
  return JSON.parse(text, (_key, value) =>
    typeof value?.$bytes === 'string' ? base64.decode(value.$bytes) : value,
  );
}
