import { ChevronRight, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { gameOf, type Kind, LONGEST_NAME } from '../../../../engine/board/editor/design.ts';
import { shapeArea } from '../../../../engine/board/editor/draft.ts';
import { LIMITS } from '../../../../engine/shared/limits.ts';
import { IconButton } from '../../../shared/controls/button.tsx';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
import { NumberField } from '../../../shared/controls/number-field.tsx';
import { TextField } from '../../../shared/controls/text-field.tsx';
import { t } from '../../../shared/texts/text.ts';
import { Shape } from '../../play/heatmap/shape.tsx';
import { treasureName } from '../../play/names.ts';
import type { EditorModel } from './editor-model.ts';
import { PaintGrid } from './paint-grid.tsx';
import './kind-row.css';

const FLAGS = ['rotate', 'mirror', 'wanted'] as const;

interface KindRowProps {
  readonly editor: EditorModel;
  readonly index: number;
  readonly isOpen: boolean;
  readonly onToggle: (isOpen: boolean) => void;
}

/** One kind of treasure: its count, and folded away its shape and rules. */
export function KindRow({ editor, index, isOpen, onToggle }: KindRowProps): VNode {
  const { design, round } = editor.draft.value;
  const kind = design.rounds[round][index];
  const name = treasureName(gameOf(design, ''), kind);
  const isSquare = design.look === 'square';
  const set = (change: Partial<Omit<Kind, 'count' | 'shape'>>, gesture?: string): void =>
    editor.edit({ type: 'kind', kind: index, change }, gesture);

  function remove(): void {
    editor.edit({ type: 'removeKind', kind: index });
    onToggle(false);
  }

  return (
    <div class="kind-row">
      <div class="kind-row-head">
        <button
          type="button"
          class="kind-row-toggle"
          aria-expanded={isOpen}
          onClick={() => onToggle(!isOpen)}
        >
          <ChevronRight size={16} aria-hidden="true" />
          <span class="kind-row-shape">
            {kind.shape.length > 0 && <Shape look={design.look} cells={kind.shape} />}
          </span>
          <span class="kind-row-name">{name}</span>
        </button>
        <span aria-hidden="true">×</span>
        <NumberField
          label={t('editor.kind.count', { name })}
          hideLabel
          keepsRefused
          min={0}
          max={LIMITS.treasures}
          value={kind.count}
          onChange={(count) => editor.edit({ type: 'count', kind: index, count })}
        />
        <IconButton icon={Trash2} label={t('editor.kind.remove', { name })} onClick={remove} />
      </div>
      {isOpen && (
        <div class="kind-row-body">
          <PaintGrid
            label={t('editor.kind.shape', { name })}
            tone="treasure"
            look={design.look}
            area={shapeArea(design.look, kind.shape)}
            painted={kind.shape}
            onPaint={(cell, stroke) =>
              editor.edit({ type: 'draw', kind: index, cells: [cell], on: stroke.on }, stroke)
            }
            onSpan={
              isSquare
                ? (corners, stroke) => editor.edit({ type: 'span', kind: index, corners }, stroke)
                : undefined
            }
          />
          <div class="kind-row-rules">
            <TextField
              label={t('editor.kind.name')}
              placeholder={name}
              maxLength={LONGEST_NAME}
              value={kind.name ?? ''}
              onChange={(typed) => set({ name: typed }, `name ${index}`)}
            />
            {FLAGS.map((flag) => (
              <Checkbox
                key={flag}
                label={t(`editor.flag.${flag}`)}
                value={kind[flag]}
                onChange={(value) => set({ [flag]: value })}
              />
            ))}
          </div>
          <p class="hint kind-row-hint">{t(isSquare ? 'editor.shape.hint' : 'editor.tiles.hint')}</p>
        </div>
      )}
    </div>
  );
}
