import { Crosshair, ScanSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { OverlayProps } from '../model/overlay-model.ts';

export function Realign({ model }: OverlayProps): VNode {
  return (
    <Button icon={Crosshair} onClick={() => model.site.begin('aligning')}>
      {t('reading.align.byHand')}
    </Button>
  );
}

export function FindBoard({ model }: OverlayProps): VNode {
  return (
    <Button icon={ScanSearch} onClick={() => model.site.search()}>
      {t('overlay.find')}
    </Button>
  );
}
