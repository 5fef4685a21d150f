const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;

export function splitLines(text: string): string[] {
  return text.split(LINE_BREAK);
}

/** In a field of one line, people type `\n` for a line break. Japanese keyboards have a yen sign for the backslash. */
export function withTypedLineBreaks(typed: string): string {
  return typed.replace(/[\\¥]n/g, '\n');
}

/** A text on one line, as it is typed. */
export function typedForm(text: string): string {
  return text.replaceAll('\n', '\\n');
}
