import type { Fault } from '../../shared/errors.ts';
import type { NamedFile } from '../lists/read-names.ts';
import type { PictureSymbol } from './symbol.ts';

/** What became of one file. */
export type Imported = { readonly file: string } & (
  | { readonly kind: 'picture'; readonly symbol: PictureSymbol }
  | { readonly kind: 'names'; readonly rows: readonly NamedFile[] }
  | { readonly kind: 'refused'; readonly fault: Fault }
);

export interface ImportProgress {
  readonly done: number;
  readonly total: number;
}
