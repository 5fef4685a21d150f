// What a new deck knows of the user's printer.
import { equal } from '@wry/equality';
import * as v from 'valibot';
import { type Paper, type PrintSettings, paperForLocale, printSettingsSchema } from '../print/settings.ts';

/** The print settings that describe a printer, and say nothing of a deck. */
export const printerSchema = v.partial(
  v.pick(printSettingsSchema, [
    'paper',
    'customPaper',
    'paperMargin',
    'unit',
    'backOffsetX',
    'backOffsetY',
    'cutter',
  ]),
);

export type Printer = v.InferOutput<typeof printerSchema>;

/** The user's printer after an edit. The settings that it left alone may have come with someone else's deck. */
export function printerAfter(own: PrintSettings, before: PrintSettings, after: PrintSettings): Printer {
  return v.parse(printerSchema, withChanges(own, before, after));
}

function withChanges(own: unknown, before: unknown, after: unknown): unknown {
  if (equal(before, after)) return own;
  const group = v.record(v.string(), v.unknown());
  if (!(v.is(group, own) && v.is(group, before) && v.is(group, after))) return after;
  return Object.fromEntries(
    Object.keys(after).map((key) => [key, withChanges(own[key], before[key], after[key])]),
  );
}

/** The Americas and the Pacific islands that use Letter, less the American countries that use A4. */
const LETTER_ZONES =
  /^(America\/|US\/|Canada\/|Mexico\/|Asia\/Manila|Pacific\/(Honolulu|Guam|Saipan|Pago_Pago|Easter))/;
const A4_ZONES = new RegExp(
  `^America/(${[
    'Argentina/.*|Buenos_Aires|Catamarca|Cordoba|Jujuy|Mendoza',
    'Araguaina|Bahia|Belem|Boa_Vista|Campo_Grande|Cuiaba|Eirunepe|Fortaleza|Maceio|Manaus|Noronha',
    'Porto_Velho|Recife|Rio_Branco|Santarem|Sao_Paulo',
    'Asuncion|Cayenne|Godthab|Guadeloupe|Guayaquil|Guyana|Havana|La_Paz|Lima|Martinique|Montevideo|Nuuk|Paramaribo',
  ].join('|')})$`,
);

/** Browsers the world over say `en-US`, so both the time zone and the locale must point to Letter. */
export function defaultPaper(locale: string, timeZone: string): Paper {
  return LETTER_ZONES.test(timeZone) && !A4_ZONES.test(timeZone) ? paperForLocale(locale) : 'a4';
}
