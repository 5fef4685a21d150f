/** What it takes to look up a noun as a word list gives it. Each list is divided by spaces. */
export interface Grammar {
  /** One that ends in an apostrophe is joined to its noun. */
  readonly articles?: string;
  /** Endings by which forms of a noun differ, above all its plural. */
  readonly endings?: string;
  /** Whether a noun comes before what describes it, as in "pomme rouge". */
  readonly isNounFirst?: boolean;
}

/** The languages that the drawings have names in. Where a list fits several equally, the earliest is taken. */
export const GRAMMARS = {
  en: { articles: 'a an the', endings: 's es' },
  es: { articles: 'el la los las un una unos unas', endings: 's es', isNounFirst: true },
  fr: { articles: "le la les l' un une des du de d'", endings: 's x', isNounFirst: true },
  de: { articles: 'der die das ein eine', endings: 'e en er n s' },
  it: { articles: "il lo la i gli le l' un uno una un'", endings: 'a e i o', isNounFirst: true },
  pt: { articles: 'o a os as um uma uns umas', endings: 's es', isNounFirst: true },
  nl: { articles: 'de het een', endings: "en s 's" },
  sv: { articles: 'en ett', endings: 'ar er or a en et n' },
  da: { articles: 'en et', endings: 'e er r en et' },
  nb: { articles: 'en ei et', endings: 'e er r en et' },
  fi: { endings: 't' },
  et: { endings: 'd' },
  hu: { articles: 'a az egy', endings: 'k' },
  pl: { endings: 'a i y' },
  lt: { endings: 'as ai a os ė ės' },
  ru: { endings: 'а я и ы' },
  uk: { endings: 'а я и і' },
  ja: {},
  zh: {},
  'zh-hant': {},
  ko: {},
  vi: { articles: 'con cái quả trái chiếc', isNounFirst: true },
  th: { isNounFirst: true },
  ms: { isNounFirst: true },
  hi: {},
  bn: {},
} satisfies Record<string, Grammar>;

export type WordLanguage = keyof typeof GRAMMARS;

export const WORD_LANGUAGES = Object.keys(GRAMMARS).filter((code): code is WordLanguage => code in GRAMMARS);
