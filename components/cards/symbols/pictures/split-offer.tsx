import { Ungroup } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import { Thumbnail } from '../symbol-grid.tsx';
import { symbolName } from '../symbol-name.ts';
import type { CutsModel, SplitOffer } from './cuts-model.ts';
import './split-offer.css';

/** The symbols that a picture could become, and the button that makes them. */
export function SplitOfferView({
  offer,
  cuts,
}: {
  readonly offer: SplitOffer;
  readonly cuts: CutsModel;
}): VNode {
  const { symbol, parts } = offer;
  const text = t(parts[0].head ? 'symbols.split.people' : 'symbols.split.parts', {
    name: symbolName(symbol),
    count: parts.length,
  });
  return (
    <fieldset class="split-offer">
      <legend>{text}</legend>
      <div class="split-offer-parts">
        {parts.map((part) => (
          <Thumbnail symbol={part} previewUrl={cuts.previewUrl} />
        ))}
      </div>
      <Button icon={Ungroup} onClick={() => cuts.split(offer)}>
        {t('symbols.split')}
      </Button>
    </fieldset>
  );
}
