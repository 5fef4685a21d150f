import { expect, test } from 'vitest';
import { safeFileName } from '../../../../engine/cards/document/file-name.ts';
import { defaultPaper } from '../../../../engine/cards/document/printer.ts';

test.each([
  ['en-US', 'America/Chicago', 'letter'],
  ['fr-CA', 'America/Toronto', 'letter'],
  ['es-MX', 'America/Bahia_Banderas', 'letter'],
  ['en-PH', 'Asia/Manila', 'letter'],
  ['en-US', 'UTC', 'a4'],
  ['en-US', 'Europe/Berlin', 'a4'],
  ['en-US', 'America/Sao_Paulo', 'a4'],
  ['ja-JP', 'America/New_York', 'a4'],
])('%s in %s prints on %s', (locale, timeZone, paper) => {
  expect(defaultPaper(locale, timeZone)).toBe(paper);
});

test.each([
  ['Class 3b', 'Class 3b.pdf'],
  ['どうぶつ', 'どうぶつ.pdf'],
  ['../../notes', 'notes.pdf'],
  ['=<b>"Zoo"</b>', 'b Zoo b.pdf'],
  ['CON', 'CON_.pdf'],
  ['photo\u202Egpj.', 'photo gpj.pdf'],
  [' ... ', 'Digspot.pdf'],
  ['🐈'.repeat(80), `${'🐈'.repeat(48)}.pdf`],
])('a deck named %j is saved as %j', (name, file) => {
  expect(safeFileName(name, '.pdf')).toBe(file);
});
