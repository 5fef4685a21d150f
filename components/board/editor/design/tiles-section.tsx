import { Eraser, Hexagon, PaintBucket, Square } from 'lucide-preact';
import type { VNode } from 'preact';
import { LONGEST_SIDE } from '../../../../engine/board/editor/check-design.ts';
import { cellsIn } from '../../../../engine/board/editor/paint-area.ts';
import { IconButton } from '../../../shared/controls/button.tsx';
import { NumberField } from '../../../shared/controls/number-field.tsx';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { t } from '../../../shared/texts/text.ts';
import { pointerText } from '../../play/names.ts';
import type { EditorModel } from './editor-model.ts';
import { PaintGrid } from './paint-grid.tsx';

const LOOKS = ['square', 'flat', 'pointy'] as const;
const ICONS = {
  square: <Square size={16} aria-hidden="true" />,
  flat: <Hexagon size={16} aria-hidden="true" style={{ rotate: '90deg' }} />,
  pointy: <Hexagon size={16} aria-hidden="true" />,
};
const SIDES = ['columns', 'rows'] as const;

export function TilesSection({ editor }: { readonly editor: EditorModel }): VNode {
  const { design, area } = editor.draft.value;
  const paintAll = (on: boolean): void =>
    editor.edit({ type: 'paint', cells: cellsIn(design.look, area), on });
  return (
    <div class="editor-section">
      <div class="editor-heading">
        <h3>{t('editor.tiles')}</h3>
        <span class="hint">{t('editor.tiles.count', { count: design.cells.length })}</span>
      </div>
      <Segmented
        label={t('editor.look')}
        hideLabel
        choices={LOOKS.map((look) => ({
          value: look,
          label: t(`editor.look.${look}`),
          picture: ICONS[look],
        }))}
        value={design.look}
        onChange={(look) => editor.edit({ type: 'look', look })}
      />
      <div class="editor-line">
        {SIDES.map((side) => (
          <NumberField
            key={side}
            label={t(`editor.side.${side}`)}
            keepsRefused
            min={1}
            max={LONGEST_SIDE}
            value={area[side]}
            onChange={(length) => editor.edit({ type: 'resize', size: { [side]: length } })}
          />
        ))}
        <IconButton
          variant="plain"
          icon={PaintBucket}
          label={t('editor.fill')}
          onClick={() => paintAll(true)}
        />
        <IconButton variant="plain" icon={Eraser} label={t('editor.clear')} onClick={() => paintAll(false)} />
      </div>
      <PaintGrid
        label={t('editor.tiles')}
        tone="tiles"
        look={design.look}
        area={area}
        painted={design.cells}
        onPaint={(cell, stroke) => editor.edit({ type: 'paint', cells: [cell], on: stroke.on }, stroke)}
      />
      <p class="hint">{pointerText('editor.tiles.hint')}</p>
    </div>
  );
}
