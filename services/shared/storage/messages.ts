import { defineMessage } from '../message.ts';

export interface Batch {
  readonly key: string;
  readonly view: string;
  /** How many commands the view gave before these. */
  readonly after: number;
  readonly commands: readonly unknown[];
}

/** Applies a batch, which may be empty. The answer is the envelope, once it is stored. */
export const applyBatch = defineMessage<Batch, unknown>('store:apply');

/** Puts the entries of a backup in place. What they replace is set aside. */
export const restoreEntries = defineMessage<Record<string, unknown>>('store:restore');
