import type { VNode } from 'preact';
import { type Clash, findClashes } from '../../../engine/cards/document/clashes.ts';
import type { DeckPlan } from '../../../engine/cards/document/plan.ts';
import { type DeckSymbol, identityOf, type Side, sidesOf } from '../../../engine/cards/symbols/symbol.ts';
import { t } from '../../shared/texts/text.ts';
import { shortList } from '../short-list.ts';
import { shownName } from '../symbols/symbol-name.ts';
import { Dismissible } from './dismissible.tsx';

const MOST_SHOWN = 2;

/** Something that would confuse the players, and the identities of the symbols that it concerns. */
export interface MeaningWarning {
  readonly text: string;
  readonly symbols: readonly string[];
}

export function meaningWarnings({ meanings, mode }: DeckPlan, own: readonly DeckSymbol[]): MeaningWarning[] {
  function describe({ kind, meanings: pair, sides }: Clash): MeaningWarning {
    // Where the sides are equal, the other sides tell the two symbols apart.
    const [one, other] = pair.map((meaning, at): Side => {
      const { first, second = first } = meanings[meaning];
      return kind === 'equal' && sides[at] === first ? second : kind === 'equal' ? first : sides[at];
    });
    const isSameSide = kind === 'equal' && one !== sides[0];
    const names = { one: shownName(one), other: shownName(other), side: shownName(sides[0]) };
    return {
      text: t(`cards.clash.${isSameSide ? 'side' : kind}`, names),
      symbols: pair.map((meaning) => identityOf(meanings[meaning].symbol)),
    };
  }
  function lone(kind: 'words' | 'pictures'): MeaningWarning[] {
    const symbols = meanings.flatMap(({ symbol, second }) =>
      !second && (symbol.kind === 'word') === (kind === 'words') ? symbol : [],
    );
    if (mode === 'plain' || symbols.length === 0) return [];
    const names = shortList(symbols.map(shownName), MOST_SHOWN);
    return [{ text: t(`cards.lone.${kind}`, { names }), symbols: symbols.map(identityOf) }];
  }
  const clashes = findClashes(meanings, new Set(own.flatMap(sidesOf).map(identityOf)));
  return [...clashes.map(describe), ...lone('words'), ...lone('pictures')];
}

export function MeaningNotice({ warnings }: { readonly warnings: readonly MeaningWarning[] }): VNode | null {
  if (warnings.length === 0) return null;
  const shown = warnings.slice(0, MOST_SHOWN).map(({ text }) => text);
  return (
    <Dismissible key={shown.join()} tone="warning">
      {shown.map((text) => (
        <p key={text}>{text}</p>
      ))}
      {warnings.length > MOST_SHOWN && (
        <p>{t('cards.clash.more', { count: warnings.length - MOST_SHOWN })}</p>
      )}
    </Dismissible>
  );
}
