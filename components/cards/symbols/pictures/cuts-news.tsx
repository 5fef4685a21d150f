import { RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { identityOf, type PictureSymbol } from '../../../../engine/cards/symbols/symbol.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Progress } from '../../../shared/controls/progress.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { shortList } from '../../short-list.ts';
import { symbolName } from '../symbol-name.ts';
import type { CutsModel } from './cuts-model.ts';
import { SplitOfferView } from './split-offer.tsx';

const MOST_NAMED = 20;

const namesOf = (photos: readonly PictureSymbol[]): { names: string } => ({
  names: shortList(
    photos.map((photo) => symbolName(photo)),
    MOST_NAMED,
  ),
});

export function CutsProgress({ cuts }: { readonly cuts: CutsModel }): VNode | null {
  const progress = cuts.progress.value;
  if (!progress) return null;
  const { done, total } = progress;
  return (
    <Progress
      label={t('symbols.cutting', { number: done + 1, total })}
      share={done / total}
      onCancel={cuts.cancel}
    />
  );
}

/** What became of the new pictures. */
export function CutsNews({ cuts }: { readonly cuts: CutsModel }): VNode {
  const [doubtful, brightened] = [cuts.doubtful.value, cuts.brightened.value];
  const [fault, stalled] = [cuts.fault.value, cuts.stalled.value];
  return (
    <>
      {cuts.offers.value.map((offer) => (
        <SplitOfferView key={identityOf(offer.symbol)} {...{ offer, cuts }} />
      ))}
      {doubtful.length > 0 && <p>{t('symbols.doubtful.list', namesOf(doubtful))}</p>}
      {brightened.length > 0 && <p>{t('symbols.brightened.list', namesOf(brightened))}</p>}
      {fault && (
        <p>
          {stalled > 0 ? t('symbols.stalled', { count: stalled }) : t('symbols.left-round')}{' '}
          {describeFault(fault)}
        </p>
      )}
      {fault && stalled > 0 && (
        <Button icon={RotateCw} onClick={cuts.retry}>
          {t('symbols.retry')}
        </Button>
      )}
    </>
  );
}
