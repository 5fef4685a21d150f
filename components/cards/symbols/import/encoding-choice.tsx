import type { VNode } from 'preact';
import { LIST_ENCODINGS, ZIP_ENCODINGS } from '../../../../engine/cards/lists/encodings.ts';
import { baseName, nameFromFile } from '../../../../engine/cards/symbols/file-names.ts';
import type { ChosenEncodings, Imported } from '../../../../engine/cards/symbols/imported.ts';
import { splitLines } from '../../../../engine/shared/text.ts';
import { Select } from '../../../shared/controls/select.tsx';
import { locale, t } from '../../../shared/texts/text.ts';
import type { ReadFile } from './import-files.ts';

const MOST_SHOWN = 8;

/** A language that each is used for. Those that serve many are named in the texts. */
const LANGUAGES = new Map(
  Object.entries({
    shift_jis: 'ja',
    gbk: 'zh-Hans',
    big5: 'zh-Hant',
    'euc-kr': 'ko',
    'windows-1253': 'el',
    'windows-1254': 'tr',
    'windows-1255': 'he',
    'windows-1256': 'ar',
  }),
);

function encodingName(encoding: string): string {
  const language = LANGUAGES.get(encoding);
  if (language) return new Intl.DisplayNames(locale.value, { type: 'language' }).of(language) ?? encoding;
  if (/1252|850/.test(encoding)) return t('symbols.encoding.western');
  if (/1250|852/.test(encoding)) return t('symbols.encoding.central');
  return /1251|866/.test(encoding) ? t('symbols.encoding.cyrillic') : 'Unicode';
}

interface EncodingChoicesProps {
  readonly read: ReadFile;
  readonly onChoose: (encodings: ChosenEncodings) => void;
}

/** Shows what was read in a guessed encoding, for a zip's names and for each list, and offers the others. */
export function EncodingChoices({
  read: { file, results, encodings },
  onChoose,
}: EncodingChoicesProps): VNode {
  const nameEncoding = results.at(0)?.nameEncoding;
  return (
    <>
      {nameEncoding && (
        <EncodingChoice
          file={file.name}
          names={results.map((result) => nameFromFile(result.file))}
          offered={ZIP_ENCODINGS}
          value={nameEncoding}
          onChange={(names) => onChoose({ ...encodings, names })}
        />
      )}
      {results.map(
        (list) =>
          list.encoding && (
            <EncodingChoice
              key={list.entry}
              file={list.file}
              names={namesIn(list)}
              offered={LIST_ENCODINGS}
              value={list.encoding}
              onChange={(chosen) =>
                onChoose({ ...encodings, lists: { ...encodings?.lists, [list.entry ?? 0]: chosen } })
              }
            />
          ),
      )}
    </>
  );
}

function namesIn(list: Imported): string[] {
  if (list.kind === 'names') return list.rows.map(({ name }) => name);
  return list.kind === 'text' ? splitLines(list.text).filter((line) => line.trim() !== '') : [];
}

interface EncodingChoiceProps {
  readonly file: string;
  readonly names: readonly string[];
  readonly offered: readonly string[];
  readonly value: string;
  readonly onChange: (encoding: string) => void;
}

function EncodingChoice({ file, names, offered, value, onChange }: EncodingChoiceProps): VNode {
  // Only names beyond ASCII show whether the encoding is right.
  const telling = names.filter((name) => /\P{ASCII}/u.test(name));
  const shown = (telling.length > 0 ? telling : names).slice(0, MOST_SHOWN);
  return (
    <div class="report-notice-encoding">
      <p class="report-notice-names">
        {t('symbols.encoding.read', { file: baseName(file) })} <b dir="auto">{shown.join(', ')}</b>
      </p>
      <Select
        label={t('symbols.encoding')}
        choices={[...new Set([...offered, value])].map((encoding) => ({
          value: encoding,
          label: `${encodingName(encoding)} (${encoding.toUpperCase()})`,
        }))}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}
