// How a backup's state joins the profile's own.
import { equal } from '@wry/equality';

/** Something that the profile and the backup both have, and that differs. */
export interface BackupClash {
  readonly id: string;
  readonly name: string;
}

/** By id, which side stays in each clash of any store. */
export type ClashAnswers = ReadonlyMap<string, 'own' | 'backup'>;

export interface MergeRule<State> {
  /** What the user has to choose between. */
  clashes(own: State, backup: State): BackupClash[];
  merge(own: State, backup: State, answers: ClashAnswers): State;
}

/**
 * For a store with no rule of its own. What is still as in a new profile comes from the backup, lists gain the
 * backup's other items at their end, and everything else stays.
 */
export function addMissing(own: unknown, backup: unknown, initial: unknown): unknown {
  if (own === undefined || (backup !== undefined && equal(own, initial))) return backup;
  if (Array.isArray(own) && Array.isArray(backup)) {
    return [...own, ...backup.filter((item) => !own.some((each) => equal(each, item)))];
  }
  if (!isRecord(own) || !isRecord(backup)) return own;
  const start = isRecord(initial) ? initial : {};
  const keys = Object.keys({ ...own, ...backup });
  return Object.fromEntries(keys.map((key) => [key, addMissing(own[key], backup[key], start[key])]));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
