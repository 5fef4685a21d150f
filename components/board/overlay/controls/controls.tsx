import { Crosshair } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../../shared/controls/button.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { AlignPrompt } from '../../lining-up/align-prompt.tsx';
import { GamePicker } from '../../play/game-picker.tsx';
import type { OverlayProps } from '../model/overlay-model.ts';
import { Card } from './card.tsx';
import { FindBoard, PlayControls } from './play-controls.tsx';

/** The card beside the board, with what the present stage needs. */
export function Controls({ model }: OverlayProps): VNode {
  switch (model.site.stage.value) {
    case 'picking':
      return (
        <Card model={model} head={<h2>{t('reading.pick.title')}</h2>}>
          <Realign model={model} />
        </Card>
      );
    case 'searching':
    case 'aligning':
      return <Aligning model={model} />;
    case 'adjusting':
      return <Adjusting model={model} />;
    case 'lost':
      return <Lost model={model} />;
    case 'playing':
      return <PlayControls model={model} />;
  }
}

/** Choosing a game starts a search, which must not take the list from under the keyboard. */
function Aligning({ model }: OverlayProps): VNode {
  const { site, board, services } = model;
  const [fault, isSearching] = [site.fault.value, site.stage.value === 'searching'];
  return (
    <Card model={model} head={<h2>{t(isSearching ? 'reading.status.searching' : 'reading.align.title')}</h2>}>
      {!isSearching && site.isMissing.value && (
        <Notice tone="warning">{fault ? describeFault(fault) : t('overlay.missing')}</Notice>
      )}
      <GamePicker model={board} savedGames={services.savedGames.value} />
      {!isSearching && <AlignPrompt aligner={site.aligner.value} />}
      <div class="overlay-row">
        <FindBoard model={model} />
        {site.alignment.value && <Button onClick={() => site.finish()}>{t('common.cancel')}</Button>}
      </div>
    </Card>
  );
}

function Adjusting({ model }: OverlayProps): VNode {
  return (
    <Card model={model} head={<h2>{t('overlay.adjust')}</h2>}>
      <p role="status">{t('overlay.adjust.hint')}</p>
      <div class="overlay-row">
        <Realign model={model} />
        <Button variant="primary" onClick={() => model.site.finish()}>
          {t('overlay.adjust.done')}
        </Button>
      </div>
    </Card>
  );
}

function Lost({ model }: OverlayProps): VNode {
  return (
    <Card model={model} head={<h2>{t('overlay.lost')}</h2>}>
      <p role="status">{t('overlay.lost.hint')}</p>
      <FindBoard model={model} />
    </Card>
  );
}

function Realign({ model }: OverlayProps): VNode {
  return (
    <Button icon={Crosshair} onClick={() => model.site.begin('aligning')}>
      {t('reading.align.byHand')}
    </Button>
  );
}
