import { useSignal } from '@preact/signals';
import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { Select } from '../../../shared/controls/select.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { EditorModel } from './editor-model.ts';
import { KindRow } from './kind-row.tsx';

export function TreasuresSection({ editor }: { readonly editor: EditorModel }): VNode {
  const { design, round } = editor.draft.value;
  const kinds = design.rounds[round];
  const unfolded = useSignal<number | undefined>(undefined);

  function add(): void {
    editor.edit({ type: 'addKind' });
    unfolded.value = kinds.length;
  }

  return (
    <div class="editor-section">
      <h3>{t('editor.treasures')}</h3>
      {design.rounds.length > 1 && <RoundPicker editor={editor} />}
      {kinds.map((_, index) => (
        <KindRow
          key={`${round} ${index}`}
          editor={editor}
          index={index}
          isOpen={unfolded.value === index}
          onToggle={(isOpen) => {
            unfolded.value = isOpen ? index : undefined;
          }}
        />
      ))}
      <div class="row">
        <Button icon={Plus} onClick={add}>
          {t('editor.kind.add')}
        </Button>
        <Button variant="quiet" icon={Plus} onClick={() => editor.edit({ type: 'addRound' })}>
          {t('editor.round.add')}
        </Button>
      </div>
    </div>
  );
}

function RoundPicker({ editor }: { readonly editor: EditorModel }): VNode {
  const { design, round } = editor.draft.value;
  const last = design.rounds.length - 1;
  const rounds = design.rounds.map((_, value) => ({
    value,
    label: t(value === last ? 'editor.round.last' : 'editor.round.number', { number: value + 1 }),
  }));
  return (
    <div class="editor-line">
      <Select
        label={t('editor.round')}
        hideLabel
        choices={rounds}
        value={round}
        onChange={(shown) => editor.edit({ type: 'showRound', round: shown })}
      />
      <Select
        label={t('editor.round.copy')}
        hideLabel
        choices={[{ value: round, label: t('editor.round.copy') }, ...rounds.toSpliced(round, 1)]}
        value={round}
        onChange={(from) => editor.edit({ type: 'copyRound', from })}
      />
      <IconButton
        icon={Trash2}
        label={t('editor.round.remove')}
        onClick={() => editor.edit({ type: 'removeRound' })}
      />
    </div>
  );
}
