/** The first `most` names, and an ellipsis for any others. */
export function shortList(names: readonly string[], most: number): string {
  return (names.length > most ? [...names.slice(0, most), '…'] : names).join(', ');
}
