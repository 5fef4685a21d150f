import type { ReadonlySignal } from '@preact/signals';
import type { Fault } from '../../engine/shared/errors.ts';
import type { SetAside } from '../../engine/shared/set-aside.ts';
import type { Settings } from '../../engine/shared/settings.ts';
import type { Store } from '../../engine/shared/store.ts';

/** What the settings and the notices need from the browser. */
export interface UserData {
  readonly settings: Store<Settings, Partial<Settings>>;
  readonly storageFault: ReadonlySignal<Fault | null>;
  readonly setAside: ReadonlySignal<readonly SetAside[]>;
  backUp(): Promise<void>;
  restore(file: File): Promise<void>;
  exportSetAside(item: SetAside): Promise<void>;
  deleteSetAside(item: SetAside): Promise<void>;
}
