import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import {
  type DeckSymbol,
  MAX_WORD_LENGTH,
  type WordSymbol,
} from '../../../../engine/cards/symbols/symbol.ts';
import { retype } from '../../../../engine/cards/symbols/words.ts';
import { typedForm } from '../../../../engine/shared/text.ts';
import { Notice } from '../../../shared/controls/notice.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { t } from '../../../shared/texts/text.ts';
import { symbolName } from '../symbol-name.ts';

interface WordFieldProps {
  /** As the deck has it. */
  readonly word: WordSymbol;
  readonly symbols: readonly DeckSymbol[];
  /** Gives the word's own text for as long as the typed one cannot be had. */
  readonly onChange: (text: string) => void;
}

export function WordField({ word, symbols, onChange }: WordFieldProps): VNode {
  const typed = useSignal(typedForm(word.text));
  const result = retype(word, typed.value, symbols);

  function type(input: string): void {
    typed.value = input;
    const latest = retype(word, input, symbols);
    onChange(latest.kind === 'text' ? latest.text : word.text);
  }

  return (
    <>
      <TextField label={t('symbols.text')} value={typed.value} placeholder={word.text} onChange={type} />
      {result.kind === 'too-long' && (
        <Notice tone="warning">{t('error.word-too-long', { most: MAX_WORD_LENGTH })}</Notice>
      )}
      {result.kind === 'duplicate' && (
        <Notice tone="warning">{t('symbols.duplicate', { name: symbolName(result.of) })}</Notice>
      )}
    </>
  );
}
