import { Minus, Plus, RotateCcw, RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { t } from '../../shared/texts/text.ts';
import type { ArrangerModel } from './arranger-model.ts';
import type { SymbolArt } from './card-view.tsx';

interface ArrangerToolsProps {
  readonly model: ArrangerModel;
  readonly art: readonly SymbolArt[];
  readonly hintId: string;
}

const BUTTONS = [
  { nudge: 'anticlockwise', icon: RotateCcw },
  { nudge: 'clockwise', icon: RotateCw },
  { nudge: 'smaller', icon: Minus },
  { nudge: 'larger', icon: Plus },
] as const;

/** Buttons for the selected symbol, and under them the worst violation or else how to arrange. */
export function ArrangerTools({ model, art, hintId }: ArrangerToolsProps): VNode {
  const at = model.selected.value;
  const selected = at === null ? undefined : model.placed.value[at].symbol;
  const violations = model.violations.value;
  const violation =
    violations.find(({ symbols }) => symbols.some((symbol) => symbol === selected)) ?? violations.at(0);
  const [first, second = ''] = violation?.symbols.map((symbol) => art[symbol].name) ?? [];
  return (
    <div class="card-editor-tools">
      <div class="arranger-buttons">
        <strong>{selected !== undefined && art[selected].name}</strong>
        {BUTTONS.map(({ nudge, icon }) => (
          <IconButton
            key={nudge}
            icon={icon}
            label={t(`layout.nudge.${nudge}`)}
            disabled={at === null}
            onClick={() => model.nudge(nudge)}
          />
        ))}
      </div>
      <div aria-live="polite">
        {violation && (
          <Notice tone="warning">{t(`layout.violation.${violation.kind}`, { first, second })}</Notice>
        )}
        <p id={hintId} class="hint" aria-live="off" hidden={violation !== undefined}>
          {t('layout.hint')}
        </p>
      </div>
    </div>
  );
}
