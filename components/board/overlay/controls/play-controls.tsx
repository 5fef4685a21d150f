import { useSignal } from '@preact/signals';
import { ChevronDown, ChevronUp, Ellipsis, Move, ScanEye, ScanSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { Slider } from '../../../shared/controls/slider.tsx';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import { Banner } from '../../play/banner/banner.tsx';
import { Brushes } from '../../play/brushes.tsx';
import { FloorBar } from '../../play/floor-bar.tsx';
import { GamePicker } from '../../play/game-picker.tsx';
import { Prompt } from '../../play/prompt/prompt.tsx';
import { Skills } from '../../play/skills.tsx';
import { Toolbar } from '../../play/toolbar.tsx';
import { TreasureFilter } from '../../play/treasure-filter.tsx';
import { ReadingStatus } from '../../reading/reading-status.tsx';
import type { OverlayProps } from '../model/overlay-model.ts';
import { Card } from './card.tsx';
import { ModeHint, ModeSwitch } from './mode-switch.tsx';
import { Realign } from './realign.tsx';

/** Folded, only the mode shows. Edit needs its tools, so it unfolds them while it lasts. */
export function PlayControls({ model }: OverlayProps): VNode {
  const { preferences } = model.services;
  const isEditing = model.mode.current.value === 'edit';
  const isFolded = preferences.state.value.isFolded && !isEditing;
  const head = (
    <>
      <ModeSwitch model={model} />
      <IconButton
        icon={isFolded ? ChevronDown : ChevronUp}
        label={t(isFolded ? 'overlay.unfold' : 'overlay.fold')}
        disabled={isEditing}
        onClick={() => preferences.dispatch({ isFolded: !isFolded })}
      />
    </>
  );
  return (
    <Card model={model} head={head}>
      {!isFolded && <Unfolded model={model} />}
    </Card>
  );
}

/** What keeps its height comes first, so that no button moves from under the pointer. */
function Unfolded({ model }: OverlayProps): VNode {
  const { board, reading } = model;
  const showsMore = useSignal(false);
  const toggleMore = (): void => {
    showsMore.value = !showsMore.value;
  };
  const isPractice = board.floor.isPractice.value;
  const canPaint = model.mode.current.value === 'edit' && !isPractice;
  return (
    <>
      {isPractice && (
        <Toolbar model={board} savedGames={[]}>
          {null}
        </Toolbar>
      )}
      <FloorBar model={board} />
      <Banner model={board} />
      <TreasureFilter model={board} />
      <div class="overlay-row">
        <ReadingButtons model={model} />
        <IconButton
          icon={Ellipsis}
          label={t('common.more')}
          aria-expanded={showsMore.value}
          onClick={toggleMore}
        />
      </div>
      {showsMore.value && <MoreTools model={model} onDone={toggleMore} />}
      {canPaint && <Brushes model={board} />}
      <Prompt model={board} />
      <ReadingStatus model={reading} onTreasure={(tile) => board.input.use('treasure', tile)} />
      <ModeHint model={model} />
    </>
  );
}

function ReadingButtons({ model: { reading } }: OverlayProps): VNode {
  const { isWatching } = reading;
  return (
    <>
      <Button icon={ScanSearch} aria-busy={reading.isReading.value} onClick={() => reading.read()}>
        {t('reading.read')}
      </Button>
      <Button
        icon={ScanEye}
        title={t('overlay.watch.hint')}
        aria-pressed={isWatching.value}
        onClick={() => {
          isWatching.value = !isWatching.value;
        }}
      >
        {t('overlay.watch')}
      </Button>
    </>
  );
}

function MoreTools({ model, onDone }: OverlayProps & { readonly onDone: () => void }): VNode {
  const { board, site, services } = model;
  const { opacity } = services.preferences.state.value;
  return (
    <>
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
        <Realign model={model} />
        <Button icon={Move} onClick={() => site.begin('adjusting')}>
          {t('overlay.adjust')}
        </Button>
      </div>
      <GamePicker model={board} savedGames={services.savedGames.value} />
      <Skills model={board} onFilled={onDone} />
    </>
  );
}
