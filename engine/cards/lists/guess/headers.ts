import { FILE_HEADERS, headerKey, NAME_HEADERS } from '../files/name-columns.ts';
import { columnOf, filledCells, type Row } from '../table.ts';
import { initialOf, standsOut } from './likeness.ts';

/** What a header says of its column. A `reading` is a word in another form, and an `aside` no side of a card. */
export type HeaderKind = 'word' | 'translation' | 'file' | 'language' | 'reading' | 'aside' | 'other';

const HEADERS: Record<Exclude<HeaderKind, 'language'>, string> = {
  word: `${NAME_HEADERS.join(' ')} term vocabulary vocab front question phrase expression source original kanji hanzi hangul
    character wort wörter vokabel vokabeln begriff vorderseite frage mot terme vocabulaire recto palabra término
    vocabulario pregunta parola termine palavra termo woord słowo słówko slovo kelime ord слово термин كلمة الكلمة מילה
    शब्द คำศัพท์ từ từvựng 単語 英単語 語彙 言葉 ことば 漢字 問題 表面 单词 單字 單詞 生词 词语 词汇 汉字 正面 단어 낱말 어휘 앞면 문제`,
  translation: `translation meaning definition back answer target gloss übersetzung bedeutung rückseite antwort
    traduction définition sens signification verso réponse traducción significado definición respuesta traduzione
    significato tradução vertaling betekenis tłumaczenie znaczenie překlad anlam anlamı översättning перевод значение
    переклад معنى المعنى ترجمة الترجمة תרגום פירוש अर्थ ความหมาย คำแปล nghĩa 意味 訳 和訳 英訳 日本語訳 答え 裏面 释义 翻译 翻譯
    意思 词义 中文意思 中文释义 背面 뜻 의미 번역 뒷면 정답`,
  file: FILE_HEADERS.join(' '),
  reading: `reading pronunciation phonetic ipa transcription transliteration romanization pinyin zhuyin kana hiragana katakana
    furigana romaji plural aussprache lautschrift prononciation pronunciación транскрипция 読み 読み方 よみ ふりがな ひらがな
    かな ローマ字 発音 拼音 音标 注音 발음`,
  aside: `no nr id index note remark comment example sentence examplesentence tag category topic unit lesson chapter
    level page date pos partofspeech type wordclass gender article audio notizen bemerkung beispiel beispielsatz
    wortart artikel lektion seite exemple remarque ejemplo nota пример 番号 備考 例文 品詞 序号 编号 备注 例句 词性 번호 비고 예문 품사`,
  other:
    'number nummer numéro número column spalte side field item language sprache langue idioma bahasa язык',
};

const KINDS = new Map(
  (['other', 'aside', 'reading', 'file', 'translation', 'word'] as const).flatMap((kind) =>
    HEADERS[kind].split(/\s+/).map((header): [string, HeaderKind] => [header, kind]),
  ),
);

/** Each of these words alone is vocabulary. Side by side they head a list of facts. */
const HEADER_PAIRS =
  `country+capital countries+capitals country+capitalcity state+capital states+capitals element+symbol
  land+hauptstadt pays+capitale país+capital 国+首都 国名+首都 国家+首都 나라+수도 국가+수도`.split(/\s+/);

/** Languages that many are taught, or taught in. Each language is named in these and in itself, and these in each. */
const WIDESPREAD = ['en', 'es', 'fr', 'de', 'it', 'pt', 'ru', 'ar', 'zh', 'ja', 'ko'];

let languageNames: Set<string> | undefined;

function nameLanguages(): Set<string> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const namer = (locale: string) => new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' });
  const english = namer('en');
  const languages = codes.filter((code) => english.of(code));
  const names = Intl.DisplayNames.supportedLocalesOf(languages).flatMap((locale) => {
    const inLocale = namer(locale);
    return (WIDESPREAD.includes(locale) ? languages : [locale, ...WIDESPREAD]).map((code) =>
      inLocale.of(code),
    );
  });
  return new Set(names.flatMap((name) => (name ? headerKey(name) : [])));
}

function kindOfWord(word: string): HeaderKind | undefined {
  const known = KINDS.get(word) ?? KINDS.get(word.replace(/s$/, ''));
  if (known) return known;
  languageNames ??= nameLanguages();
  // Chinese names a language in writing with 文, and in speech with 语.
  const spellings = [word, word.replace(/[文語]$/, '语')];
  return spellings.some((spelling) => languageNames?.has(spelling)) ? 'language' : undefined;
}

/** For a cell that is a known header, or wholly made of them, as "English word" is. */
export function headerKind(cell: string): HeaderKind | undefined {
  if (/^(#|№|n\.?[°º])$/i.test(cell)) return 'aside';
  if (/^[A-Z]{2}$/.test(cell) && Intl.DisplayNames.supportedLocalesOf(cell).length > 0) {
    return KINDS.get(cell.toLowerCase()) ?? 'language';
  }
  const keyOf = (text: string): string => headerKey(text).replace(/\p{N}/gu, '');
  // "Side 1" is a header, but "Unit 1" a title.
  if (keyOf(cell) === '' || (/\d/.test(cell) && KINDS.get(keyOf(cell)) === 'aside') || /\.\p{L}/u.test(cell))
    return undefined;
  const parts = filledCells(
    cell
      .replace(/[([].*/s, '')
      .split(/[\s/_-]+/)
      .map(keyOf),
  ).map(kindOfWord);
  if (parts.includes(undefined)) return kindOfWord(keyOf(cell));
  return (
    kindOfWord(keyOf(cell)) ??
    parts.find((kind) => kind !== 'language' && kind !== 'other') ??
    parts.find((kind) => kind === 'language') ??
    parts[0]
  );
}

/** By its words, unless the list is one of such words, and by how it differs from the rows below. */
export function isHeader(row: Row, below: readonly Row[]): boolean {
  const cells = row.flatMap((cell, at) => {
    if (cell === '') return [];
    const column = filledCells(columnOf(below, at));
    const [kind, next] = [cell, column[0] ?? ''].map(headerKind);
    const isAmongItsLike = next !== undefined && (kind === 'language') === (next === 'language');
    // A small letter above capitals is only a word that is no name.
    const isPlainer = initialOf(cell) === 'small' && initialOf(column[0] ?? '').startsWith('capital');
    const differs = column.length > 1 && standsOut(cell, column) && (kind !== undefined || !isPlainer);
    return { kind: isAmongItsLike ? undefined : kind, differs };
  });
  const kinds = cells.flatMap(({ kind }) => kind ?? []);
  if (below.length === 0) return false;
  if (HEADER_PAIRS.includes(filledCells(row).slice(0, 2).map(headerKey).join('+'))) return true;
  if (cells.length === 1 && kinds.length > 0 && cells[0].differs) return true;
  if (cells.length === 1) return kinds[0] === 'word' || (kinds[0] === 'language' && row.join('').length > 2);
  // "name" beside "nombre" is a pair of words.
  const saysSeveralThings = new Set(kinds).size > 1 || (kinds.length > 1 && kinds[0] === 'language');
  if (saysSeveralThings) return true;
  if (kinds.length > 0) return cells.some(({ differs }) => differs);
  return below.length > 2 && cells.every(({ differs }) => differs);
}
