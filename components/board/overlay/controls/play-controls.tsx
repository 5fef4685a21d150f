import { useSignal } from '@preact/signals';
import { ChevronDown, ChevronUp, Ellipsis, Move, ScanSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../../shared/controls/button.tsx';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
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
import { ReadingNotice, summaryOf } from '../../reading/reading-notice.tsx';
import type { OverlayProps } from '../model/overlay-model.ts';
import { Card } from './card.tsx';
import { ModeHint, ModeSwitch } from './mode-switch.tsx';
import { FindBoard } from './realign.tsx';

/** Edit needs its tools, so it unfolds them while it lasts. */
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
      {isFolded ? <Folded model={model} /> : <Unfolded model={model} />}
    </Card>
  );
}

/** Only what the player must know or answer for the odds to be true. */
function Folded({ model }: OverlayProps): VNode {
  const { board } = model;
  const asked = board.outlook.value.kind;
  return (
    <>
      {['signals', 'placing', 'answering', 'contradiction'].includes(asked) && <Banner model={board} />}
      {asked === 'placing' && <Prompt model={board} />}
      <Reading model={model} />
    </>
  );
}

function Reading({ model: { board, reading } }: OverlayProps): VNode {
  return (
    <ReadingNotice
      floor={board.floor.state.value}
      status={reading.status.value}
      onReply={(reply) => reading.reply(reply)}
    />
  );
}

/** What keeps its height comes first, so that no button moves from under the pointer. */
function Unfolded({ model }: OverlayProps): VNode {
  const { board, reading } = model;
  const { report } = reading.status.value;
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
      {canPaint && <Brushes model={board} />}
      <Prompt model={board} />
      <Reading model={model} />
      <div class="overlay-row overlay-foot" data-reading={report?.status}>
        <div>
          <ModeHint model={model} />
          <p class="hint">{summaryOf(board.floor.state.value, report, reading.isWatching.value)}</p>
        </div>
        {!reading.isWatching.value && !isPractice && (
          <Button icon={ScanSearch} aria-busy={reading.isReading.value} onClick={() => reading.read()}>
            {t('reading.read')}
          </Button>
        )}
        <IconButton
          icon={Ellipsis}
          label={t('common.more')}
          aria-expanded={showsMore.value}
          onClick={toggleMore}
        />
      </div>
      {showsMore.value && <MoreTools model={model} onDone={toggleMore} />}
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
      <TreasureFilter model={board} />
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
