import type { VNode } from 'preact';
import { ENCODING_USES, TEXT_ENCODINGS } from '../../../engine/shared/encodings.ts';
import { locale, t } from '../texts/text.ts';
import { Select } from './select.tsx';

interface EncodingSelectProps {
  readonly offered?: readonly string[];
  readonly value: string;
  readonly onChange: (encoding: string) => void;
}

const GROUPS = ['unicode', 'western', 'central', 'baltic', 'cyrillic'] as const;

/** Names the encoding in which a text is shown, and offers the others. */
export function EncodingSelect({ offered = TEXT_ENCODINGS, value, onChange }: EncodingSelectProps): VNode {
  const languages = new Intl.DisplayNames(locale.value, { type: 'language' });
  const choices = Object.entries(ENCODING_USES)
    .filter(([encoding]) => offered.includes(encoding))
    .map(([encoding, use]) => {
      const group = GROUPS.find((known) => known === use);
      const name = encoding.toUpperCase();
      return { value: encoding, label: `${group ? t(`encoding.${group}`) : languages.of(use)} (${name})` };
    });
  return <Select label={t('encoding.label')} choices={choices} value={value} onChange={onChange} />;
}
