/** Turns the data of one version of a format into that of the next. It may throw if the data is damaged. */
export type Migration = (data: unknown) => unknown;

/** A stored or exported format. Its version is 1, and one more for each migration. */
export interface Format {
  /** From version 1 to 2, from 2 to 3, and so on. */
  readonly migrations?: readonly Migration[];
}

export type Unreadable = 'damaged' | 'newer';

export function versionOf({ migrations = [] }: Format): number {
  return migrations.length + 1;
}

/** Brings data that was written as `version` up to date. The caller validates the result. */
export function migrate(format: Format, version: number, data: unknown): { data: unknown } | Unreadable {
  if (version > versionOf(format)) return 'newer';
  if (!Number.isInteger(version) || version < 1) return 'damaged';
  try {
    return { data: (format.migrations ?? []).slice(version - 1).reduce((older, next) => next(older), data) };
  } catch {
    return 'damaged';
  }
}
