import { type Paper, paperForLocale } from '../print/settings.ts';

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
