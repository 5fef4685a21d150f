import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Fault } from '../../engine/shared/errors.ts';
import type { Settings } from '../../engine/shared/settings.ts';
import type { BackupClash } from '../../engine/shared/storage/merge.ts';
import type { SetAside } from '../../engine/shared/storage/set-aside.ts';
import type { Store } from '../../engine/shared/store.ts';

/** A backup that has been read, and can be added to the profile. */
export interface OpenBackup {
  readonly clashes: readonly BackupClash[];
  /** Of the clashes, those with an id in `taken` come from the backup. */
  restore(taken: readonly string[]): Promise<void>;
}

/** What the settings and the notices need from the browser. */
export interface UserData {
  readonly settings: Store<Settings, Partial<Settings>>;
  readonly storageFault: ReadonlySignal<Fault | null>;
  /** Why a change was left out, or a backup or restore failed out of sight. Setting it to null dismisses it. */
  readonly refusal: Signal<Fault | null>;
  readonly setAside: ReadonlySignal<readonly SetAside[]>;
  /** What to do about the web page's storage, unless the browser has agreed to keep it. */
  readonly advice?: ReadonlySignal<'web.may-clear' | 'web.may-clear.safari' | null>;
  backUp(): Promise<void>;
  openBackup(file: File): Promise<OpenBackup>;
  exportSetAside(item: SetAside): Promise<void>;
  deleteSetAside(item: SetAside): Promise<void>;
}
