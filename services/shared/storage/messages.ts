import type { Fault } from '../../../engine/shared/errors.ts';
import type { BackupClash } from '../../../engine/shared/merge.ts';
import { defineMessage } from '../message.ts';
import type { Entries } from '../platform/platform.ts';
import type { Envelope, StoreChange } from './envelope.ts';

export interface Batch {
  readonly key: string;
  readonly view: string;
  /** The latest revision that the view has, or null when it opens. */
  readonly revision: number | null;
  /** How many commands the view gave before these. */
  readonly after: number;
  readonly commands: readonly unknown[];
}

export interface Receipt {
  /** What the view lacks: the changes since its revision, or else the whole state. */
  readonly update: readonly StoreChange[] | Envelope<unknown>;
  /** Why some of the commands were left out. */
  readonly refused: readonly Fault[];
}

/** Applies a batch, which may be empty, and answers once it is stored. */
export const applyBatch = defineMessage<Batch, Receipt>('store:apply');

/** What the user must choose between before a backup's entries can be added. */
export const findClashes = defineMessage<Entries, BackupClash[]>('store:clashes');

/** Adds a backup's entries. Of the clashes, those that are `taken` come from the backup. */
export const restoreEntries = defineMessage<{ entries: Entries; taken: readonly string[] }>('store:restore');
