import type { VNode } from 'preact';
import { MOST_SKILLS } from '../../../../engine/board/editor/check-design.ts';
import type { DesignRules } from '../../../../engine/board/editor/draft.ts';
import { GRADES, type Grade, MOST_SHOVELS, WORDINGS } from '../../../../engine/board/game/game.ts';
import { LIMITS } from '../../../../engine/shared/limits.ts';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
import { More } from '../../../shared/controls/more.tsx';
import { NumberField } from '../../../shared/controls/number-field.tsx';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { type Choice, Select } from '../../../shared/controls/select.tsx';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import type { EditorModel } from './editor-model.ts';

const REVEALS = ['placement', 'hit'] as const;
/** The choice that leaves a grade, signals or skills out of the game. */
const NONE = 0;

export function RulesSection({ editor }: { readonly editor: EditorModel }): VNode {
  const { design } = editor.draft.value;
  const { durability } = design;
  const set = (rules: Partial<DesignRules>): void => editor.edit({ type: 'rules', rules });
  return (
    <div class="editor-section">
      <h3>{t('editor.rules')}</h3>
      <Checkbox
        label={t('editor.touch')}
        value={design.mayTouch}
        onChange={(mayTouch) => set({ mayTouch })}
      />
      <Segmented
        label={t('editor.reveal')}
        choices={REVEALS.map((value) => ({ value, label: t(`editor.reveal.${value}`) }))}
        value={design.reveal}
        onChange={(reveal) => set({ reveal })}
      />
      {design.reveal === 'hit' && (
        <Checkbox
          label={t('editor.callsSunk')}
          value={design.callsSunk ?? false}
          onChange={(callsSunk) => set({ callsSunk })}
        />
      )}
      <Checkbox
        label={t('editor.limited')}
        value={design.limit !== undefined}
        onChange={(isLimited) => set({ limit: isLimited ? Math.max(1, design.cells.length) : undefined })}
      />
      {design.limit !== undefined && (
        <NumberField
          label={t('editor.limit')}
          keepsRefused
          min={1}
          max={MOST_SHOVELS}
          value={design.limit}
          onChange={(limit) => set({ limit })}
        />
      )}
      <More label={t('editor.hits')}>
        <div class="fields">
          {GRADES.map((grade) => (
            <Select
              key={grade}
              label={t(`board.grade.${grade}`)}
              choices={hitChoices(grade)}
              value={durability.hits[grade] ?? NONE}
              onChange={(hits) => editor.edit({ type: 'hits', grade, hits: hits || undefined })}
            />
          ))}
        </div>
        <Checkbox
          label={t('editor.chains')}
          disabled={durability.hits.fragile === undefined}
          value={durability.chains}
          onChange={(chains) => editor.edit({ type: 'chains', chains })}
        />
      </More>
      <More>
        <Select
          label={t('editor.words')}
          choices={WORDINGS.map((value) => ({ value, label: t(`editor.words.${value}`) }))}
          value={design.words}
          onChange={(words) => set({ words })}
        />
        {design.look === 'square' && (
          <Checkbox
            label={t('board.lettersOnRows')}
            value={design.lettersOnRows ?? false}
            onChange={(lettersOnRows) => set({ lettersOnRows })}
          />
        )}
        <Select
          label={t('editor.signals')}
          choices={amounts(LIMITS.treasures)}
          value={design.signals ?? NONE}
          onChange={(signals) => set({ signals: signals || undefined })}
        />
        <Select
          label={t('editor.skills')}
          choices={amounts(MOST_SKILLS)}
          value={design.skillSlots ?? NONE}
          onChange={(slots) => set({ skillSlots: slots || undefined })}
        />
      </More>
    </div>
  );
}

function amounts(most: number, labelOf: (amount: number) => string = formatNumber): Choice<number>[] {
  return Array.from({ length: most + 1 }, (_, value) => ({
    value,
    label: value === NONE ? t('editor.none') : labelOf(value),
  }));
}

/** Every game has normal tiles. */
function hitChoices(grade: Grade): Choice<number>[] {
  const choices = amounts(LIMITS.hits, (count) => t('editor.hits.count', { count }));
  return choices.filter(({ value }) => grade !== 'normal' || value !== NONE);
}
