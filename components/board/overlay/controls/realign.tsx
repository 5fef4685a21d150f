import { Crosshair } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { OverlayProps } from '../model/overlay-model.ts';

export function Realign({ model }: OverlayProps): VNode {
  return (
    <Button icon={Crosshair} onClick={() => model.site.begin('aligning')}>
      {t('overlay.realign')}
    </Button>
  );
}
