const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

export function splitLines(text: string): string[] {
  return text.split(LINE_BREAK);
}
