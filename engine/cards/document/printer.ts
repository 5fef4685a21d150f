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

/** What an edit tells of the printer. The settings that it left alone may have come with someone else's deck. */
export function printerChanges(before: PrintSettings, after: PrintSettings): Printer {
  const old: Readonly<Record<string, unknown>> = before;
  const changed = Object.entries(after).filter(([key, value]) => !equal(old[key], value));
  return v.parse(printerSchema, Object.fromEntries(changed));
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
