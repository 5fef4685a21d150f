import { useSignal } from '@preact/signals';
import { ChevronDown, ChevronUp, Ellipsis, Move, Pencil, ScanSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
import { Slider } from '../../../shared/controls/slider.tsx';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import { Banner } from '../../play/banner/banner.tsx';
import { Brushes } from '../../play/brushes.tsx';
import { FloorBar } from '../../play/floor-bar.tsx';
import { GamePicker } from '../../play/game-picker.tsx';
import { Heatmap } from '../../play/heatmap/heatmap.tsx';
import { Prompt } from '../../play/prompt/prompt.tsx';
import { Skills } from '../../play/skills.tsx';
import { Toolbar } from '../../play/toolbar.tsx';
import { Treasures } from '../../play/treasures/treasures.tsx';
import { ReadingNotice, summaryOf } from '../../reading/reading-notice.tsx';
import type { OverlayModel, OverlayProps } from '../model/overlay-model.ts';
import { Card, roomOffBoard } from './card.tsx';

/** What the player must answer for the odds to be true. */
const ASKING = ['signals', 'placing', 'answering', 'contradiction'];

/** Digspot's question first, and then the next move. Folded, the card shows only what must be answered. */
export function PlayControls({ model }: OverlayProps): VNode {
  const { board, edit, reading, services } = model;
  const { preferences } = services;
  const showsMore = useSignal(false);
  const toggleMore = (): void => {
    showsMore.value = !showsMore.value;
  };
  const isEditing = edit.isOn.value;
  const isFolded = preferences.state.value.isFolded && !isEditing && !showsMore.value;
  const isAsking = ASKING.includes(board.outlook.value.kind);
  const [floor, status] = [board.floor.state.value, reading.status.value];
  const head = (
    <>
      <p class="hint" data-reading={status.report?.status}>
        {!isEditing && summaryOf(floor, status.report, true)}
      </p>
      <Button
        icon={Pencil}
        aria-pressed={isEditing}
        title={t('overlay.hint.edit')}
        onClick={() => (isEditing ? edit.leave() : edit.start())}
      >
        {t('overlay.mode.edit')}
      </Button>
      <IconButton
        icon={Ellipsis}
        label={t('common.more')}
        aria-expanded={showsMore.value}
        onClick={toggleMore}
      />
      {(isFolded || !(isEditing || showsMore.value || roomOffBoard(model))) && (
        <IconButton
          icon={isFolded ? ChevronDown : ChevronUp}
          label={t(isFolded ? 'overlay.unfold' : 'overlay.fold')}
          onClick={() => preferences.dispatch({ isFolded: !isFolded })}
        />
      )}
    </>
  );
  return (
    <Card model={model} head={head}>
      <ReadingNotice board={board} status={status} onReply={(reply) => reading.reply(reply)} />
      {(!isFolded || isAsking) && <Banner model={board} />}
      {(isEditing || showsMore.value) && (
        <div class="overlay-marking">
          <Treasures model={board} />
          {isEditing && !board.floor.isPractice.value && <Brushes model={board} />}
        </div>
      )}
      {(!isFolded || isAsking) && <Prompt model={board} />}
      <p class="hint overlay-hint" role="status">
        {hintOf(model)}
      </p>
      {!isFolded && <Floor model={model} />}
      {showsMore.value && <MoreTools model={model} onDone={toggleMore} />}
    </Card>
  );
}

/** Only where a click does not do what the player expects. It is announced, since a find starts Edit by itself. */
function hintOf({ board, edit, services: { page, shortcut } }: OverlayModel): string | undefined {
  if (edit.isOn.value) return t('overlay.hint.edit');
  if (page.needsKey.value) return shortcut ? t('overlay.hint.key', { shortcut }) : t('overlay.hint.noKey');
  return board.outlook.value.kind === 'answering' ? t('overlay.hint.answer') : undefined;
}

/** Figures on a captured page would hide the tiles from Digspot too, so there they stand on the card. */
function Floor({ model: { board, edit, services } }: OverlayProps): VNode {
  const { showsAllOdds } = services.preferences.state.value;
  return (
    <>
      {showsAllOdds && services.page.isCaptured.value && !edit.isOn.value && <Heatmap model={board} />}
      {board.floor.isPractice.value && <Toolbar model={board} savedGames={[]} />}
      <FloorBar model={board} />
    </>
  );
}

function MoreTools({ model, onDone }: OverlayProps & { readonly onDone: () => void }): VNode {
  const { board, site, services } = model;
  const { opacity, showsAllOdds } = services.preferences.state.value;
  return (
    <>
      <Checkbox
        label={t('overlay.allOdds')}
        value={showsAllOdds}
        onChange={(isOn) => services.preferences.dispatch({ showsAllOdds: isOn })}
      />
      <Slider
        label={t('overlay.opacity')}
        min={0}
        max={1}
        step={0.05}
        value={opacity}
        valueText={formatNumber(opacity, { style: 'percent' })}
        onChange={(value) => services.preferences.dispatch({ opacity: value })}
      />
      <div class="overlay-row">
        <FindBoard model={model} />
        <Button icon={Move} onClick={() => site.begin('adjusting')}>
          {t('overlay.adjust')}
        </Button>
      </div>
      <GamePicker model={board} savedGames={services.savedGames.value} />
      <Skills model={board} onFilled={onDone} />
    </>
  );
}

export function FindBoard({ model }: OverlayProps): VNode {
  return (
    <Button icon={ScanSearch} onClick={() => model.site.search()}>
      {t('overlay.find')}
    </Button>
  );
}
