import { useSignal } from '@preact/signals';
import { Lock, LockOpen, Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { createBody } from '../../../engine/cards/layout/body/body.ts';
import {
  hasCells,
  type LloydStep,
  type Mask,
  type PlacedSymbol,
} from '../../../engine/cards/layout/layout.ts';
import type { LayoutSettings } from '../../../engine/cards/layout/schemas.ts';
import type { Outcome } from '../../../engine/shared/errors.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Checkbox } from '../../shared/controls/checkbox.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { Arranger } from './arranger.tsx';
import { CardView, type SymbolArt } from './card-view.tsx';
import { CellSteps } from './cell-steps.tsx';
import { useLoaded } from './use-loaded.ts';
import './card-editor.css';

interface CardEditorProps {
  readonly options: LayoutSettings;
  readonly art: readonly SymbolArt[];
  /** By placement. */
  readonly colours: readonly (string | undefined)[];
  readonly label: string;
  /** Empty while the card is being laid out. */
  readonly placed: readonly PlacedSymbol[];
  readonly attempt: number;
  readonly locked: boolean;
  readonly loadMask: (symbol: number) => Promise<Mask>;
  /** The Lloyd steps of this card and attempt. */
  readonly loadSteps: (signal: AbortSignal) => Promise<LloydStep[]>;
  readonly onChange: (placed: readonly PlacedSymbol[]) => void;
  readonly onLock: (locked: boolean) => void;
  readonly onAgain: () => void;
}

/** One card, to arrange by hand, lock, lay out again, or see the cells of. */
export function CardEditor(props: CardEditorProps): VNode {
  const { options, placed, locked } = props;
  const wantsCells = useSignal(false);
  const offersCells = hasCells(options.method);
  return (
    <div class="card-editor">
      {offersCells && wantsCells.value ? <Cells {...props} /> : <Symbols {...props} />}
      <div class="row">
        <Button
          icon={Shuffle}
          disabled={locked || placed.length === 0}
          title={locked ? t('layout.again.locked') : undefined}
          onClick={props.onAgain}
        >
          {t('layout.again')}
        </Button>
        <Button
          icon={locked ? Lock : LockOpen}
          aria-pressed={locked}
          disabled={placed.length === 0}
          title={t('layout.lock.hint')}
          onClick={() => props.onLock(!locked)}
        >
          {t('layout.lock')}
        </Button>
        {offersCells && (
          <Checkbox
            label={t('layout.cells')}
            value={wantsCells.value}
            onChange={(wanted) => {
              wantsCells.value = wanted;
            }}
          />
        )}
      </div>
    </div>
  );
}

function Symbols(props: CardEditorProps): VNode {
  const { options, art, colours, label, placed, attempt, loadMask, onChange } = props;
  const question = JSON.stringify([
    label,
    attempt,
    placed.map(({ symbol }) => [symbol, art.at(symbol)?.url]),
  ]);
  const bodies = useLoaded(question, () =>
    Promise.all(placed.map(async ({ symbol }) => createBody(await loadMask(symbol), symbol))),
  );
  if (!bodies || 'fault' in bodies || placed.length === 0) return <Waiting {...props} outcome={bodies} />;
  return <Arranger {...{ options, art, colours, label, placed, onChange }} bodies={bodies.value} />;
}

function Cells(props: CardEditorProps): VNode {
  const { options, art, label, attempt, loadSteps } = props;
  const steps = useLoaded(JSON.stringify([label, attempt, options]), loadSteps);
  if (!steps || 'fault' in steps) return <Waiting {...props} outcome={steps} />;
  return <CellSteps card={options} {...{ art, label }} steps={steps.value} />;
}

function Waiting({
  options,
  art,
  colours,
  label,
  placed,
  outcome,
}: CardEditorProps & { readonly outcome?: Outcome<unknown> }): VNode {
  const fault = outcome && 'fault' in outcome ? outcome.fault : undefined;
  return (
    <>
      <CardView card={options} {...{ art, colours, label, placed }} />
      <div class="card-editor-tools" aria-busy={!fault}>
        {fault && <Notice tone="error">{describeFault(fault)}</Notice>}
      </div>
    </>
  );
}
