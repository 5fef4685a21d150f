import type { Fault } from '../../../engine/shared/errors.ts';
import type { BackupClash } from '../../../engine/shared/storage/merge.ts';
import { defineMessage } from '../message.ts';
import type { Entries } from '../platform/platform.ts';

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
  /** The store's entries that the view lacks. */
  readonly entries: Entries;
  /** Why some of the commands were left out. */
  readonly refused: readonly Fault[];
}

/** Applies a batch, which may be empty, and answers once it is stored. */
export const applyBatch = defineMessage<Batch, Receipt>('store:apply');

/** What a backup holds: each store as one value, with the commands that wait for room, and the set-aside data. */
export const backUpEntries = defineMessage<void, Entries>('store:back-up');

/** What the user must choose between before a backup's entries can be added. */
export const findBackupClashes = defineMessage<Entries, BackupClash[]>('store:clashes');

/** Adds a backup's entries, all or none. Of the clashes, those that are `taken` come from the backup. */
export const restoreEntries = defineMessage<{ entries: Entries; taken: readonly string[] }>('store:restore');
