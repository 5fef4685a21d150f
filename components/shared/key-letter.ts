/** The Latin letter on a key, in capitals. Under another script or an IME, it is QWERTY's letter in that place. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key([A-Z])$/.exec(code)?.[1];
}
