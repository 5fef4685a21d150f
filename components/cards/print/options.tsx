import type { ComponentChildren, VNode } from 'preact';
import { continuous, userEdit } from '../../../engine/cards/document/history.ts';
import { appliedSettings, type PrintSettings, withSetting } from '../../../engine/cards/print/settings.ts';
import type { PrintedAmount } from '../../../engine/cards/print/sheets/count.ts';
import type { FieldProps } from '../../shared/controls/field.tsx';
import type { CardsModel } from '../tab/cards-model.ts';

export interface OptionsProps {
  readonly model: CardsModel;
}

/** Ties a control to one of the settings. */
type Bind = <Key extends keyof PrintSettings>(
  key: Key,
) => Pick<FieldProps<PrintSettings[Key]>, 'value' | 'onChange'>;

/** The open deck's settings as they apply to its target. */
export function printOptions(model: CardsModel): {
  settings: PrintSettings;
  amount: PrintedAmount;
  /** Whether the cards show any. */
  hasWords: boolean;
  bind: Bind;
} {
  const { layout, print } = model.library.deck.value;
  const { design, symbols } = model.preview.plan.value;
  const { cards } = design;
  const settings = appliedSettings(print);
  return {
    settings,
    amount: { card: layout, cards: cards.length, symbols: new Set(cards.flat()).size },
    hasWords: symbols.some(({ kind, caption }) => kind === 'word' || caption),
    bind: (key) => ({
      value: settings[key],
      onChange: (value) => {
        const edit = userEdit('print', (deck) => ({ ...deck, print: withSetting(deck.print, key, value) }));
        model.change(key === 'title' ? continuous(key, edit) : edit);
      },
    }),
  };
}

export function Group({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <fieldset class="print-group">
      <legend>{label}</legend>
      {children}
    </fieldset>
  );
}
