/** Whether two values are the same as JSON. The order of an object's keys counts. */
export function sameData(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
