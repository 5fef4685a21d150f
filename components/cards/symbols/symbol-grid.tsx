import { Check, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { type DeckSymbol, identityOf } from '../../../engine/cards/symbols/symbol.ts';
import { useGridFocus } from '../use-grid-focus.ts';
import { shownName, symbolName } from './symbol-name.ts';
import type { SymbolService } from './symbol-service.ts';
import './symbol-grid.css';

export interface GridItem {
  readonly symbol: DeckSymbol;
  readonly warning?: string;
  /** Set where the grid is a choice of several. */
  readonly chosen?: boolean;
}

interface SymbolGridProps {
  readonly label: string;
  readonly items: readonly GridItem[];
  readonly previewUrl: SymbolService['previewUrl'];
  readonly onPick: (symbol: DeckSymbol) => void;
}

export function SymbolGrid({ label, items, previewUrl, onPick }: SymbolGridProps): VNode {
  const { tabStop, onFocus, onKeyDown } = useGridFocus(items.length);
  return (
    <div class="symbol-grid" role="toolbar" aria-label={label} onKeyDown={onKeyDown}>
      {items.map(({ symbol, warning, chosen }, index) => (
        <button
          key={identityOf(symbol)}
          type="button"
          class="symbol-grid-item"
          title={warning ?? symbolName(symbol)}
          aria-label={
            symbol.kind === 'word' ? [...new Set([symbol.text, captionOf(symbol)])].join(', ') : undefined
          }
          aria-description={warning}
          aria-pressed={chosen}
          tabIndex={index === tabStop ? 0 : -1}
          onFocus={() => onFocus(index)}
          onClick={() => onPick(symbol)}
        >
          <Thumbnail symbol={symbol.drawing ?? symbol} previewUrl={previewUrl} />
          <span class="symbol-grid-name" dir="auto">
            {captionOf(symbol)}
          </span>
          {warning && <TriangleAlert class="symbol-grid-badge symbol-grid-warning" aria-hidden="true" />}
          {chosen && <Check class="symbol-grid-badge" aria-hidden="true" />}
        </button>
      ))}
    </div>
  );
}

/** What the thumbnail does not show. */
function captionOf(symbol: DeckSymbol): string {
  if (symbol.kind !== 'word') return symbolName(symbol);
  return symbol.drawing ? symbol.text : symbol.second ? shownName(symbol.second) : symbolName(symbol);
}

/** A view of its own, so that a preview which arrives redraws nothing else. */
export function Thumbnail({
  symbol,
  previewUrl,
}: Pick<SymbolGridProps, 'previewUrl'> & { symbol: DeckSymbol }): VNode {
  const url = previewUrl(symbol);
  return (
    <span class="symbol-grid-paper">{url && <img src={url} alt="" loading="lazy" draggable={false} />}</span>
  );
}
