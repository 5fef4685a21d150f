import { signal, useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import {
  type ListEntry,
  type ListReading,
  readPastedList,
} from '../../../../engine/cards/lists/pasted-list.ts';
import { MAX_WORD_LENGTH } from '../../../../engine/cards/symbols/symbol.ts';
import { entryFits } from '../../../../engine/cards/symbols/words.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Dialog } from '../../../shared/controls/dialog.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { t } from '../../../shared/texts/text.ts';
import { shortList } from '../../short-list.ts';
import './words-dialog.css';

interface WordsDialogProps {
  readonly pasted: string;
  readonly onAdd: (entries: readonly ListEntry[]) => void;
  readonly onClose: () => void;
}

const MOST_SHOWN = 200;
const MOST_NAMED = 3;

/** It outlives the dialog, so that Escape loses nothing. */
const list = signal('');

export function WordsDialog({ pasted, onAdd, onClose }: WordsDialogProps): VNode {
  const chosen = useSignal<ListReading['as']>();
  const readings = useComputed(() => readPastedList(list.value)).value;
  const reading = readings.find(({ as }) => as === chosen.value) ?? readings[0];
  const entries = reading.entries.filter(entryFits);
  const fields = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const isThere = pasted === '' || `\n${list.value}\n`.includes(`\n${pasted}\n`);
    if (!isThere) list.value = list.value.trim() ? `${list.value}\n${pasted}` : pasted;
  }, []);
  useEffect(() => fields.current?.querySelector('textarea')?.focus(), []);

  function add(): void {
    onAdd(entries);
    // What was too long waits here to be shortened.
    list.value = reading.entries
      .filter((entry) => !entryFits(entry))
      .map((entry) => sidesOf(entry).join('\t'))
      .join('\n');
    onClose();
  }

  return (
    <Dialog title={t('words.title')} onClose={onClose}>
      <div ref={fields} class="stack">
        <TextField
          label={t('words.list')}
          rows={6}
          placeholder={t('words.example')}
          value={list.value}
          onChange={(text) => {
            list.value = text;
          }}
        />
        {readings.length > 1 && (
          <Segmented
            label={t('words.as')}
            choices={readings.map(({ as }) => ({ value: as, label: t(`words.as.${as}`) }))}
            value={reading.as}
            onChange={(as) => {
              chosen.value = as;
            }}
          />
        )}
        <Warnings reading={reading} />
        {entries.length > 0 && <Preview entries={entries} />}
      </div>
      <Button variant="primary" class="words-add" disabled={entries.length === 0} onClick={add}>
        {t('words.add', { count: entries.length })}
      </Button>
    </Dialog>
  );
}

function Preview({ entries }: { readonly entries: readonly ListEntry[] }): VNode {
  return (
    <ul class="words-preview" aria-label={t('words.preview')}>
      {entries.slice(0, MOST_SHOWN).map(({ text, second }) => (
        <li key={text}>
          <bdi>{text}</bdi>
          {second && <bdi>{second}</bdi>}
        </li>
      ))}
      {entries.length > MOST_SHOWN && <li>…</li>}
    </ul>
  );
}

function Warnings({ reading }: { readonly reading: ListReading }): VNode {
  const tooLong = reading.entries.filter((entry) => !entryFits(entry));
  const named = (words: readonly string[]): string => shortList(words, MOST_NAMED);
  const namedEntries = (entries: readonly ListEntry[]): string =>
    named(entries.map((entry) => sidesOf(entry).join(' – ')));
  return (
    <>
      {tooLong.length > 0 && (
        <Notice tone="warning">
          {t('words.too-long', { most: MAX_WORD_LENGTH, words: namedEntries(tooLong) })}
        </Notice>
      )}
      {reading.conflicts.length > 0 && (
        <Notice tone="warning">{t('words.conflicts', { words: namedEntries(reading.conflicts) })}</Notice>
      )}
      {reading.nearTwins.length > 0 && (
        <Notice tone="warning">
          {t('words.near-twins', { words: named(reading.nearTwins.map((twins) => twins.join(' / '))) })}
        </Notice>
      )}
    </>
  );
}

function sidesOf({ text, second }: ListEntry): string[] {
  return second === undefined ? [text] : [text, second];
}
