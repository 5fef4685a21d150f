// What the player may add to a picture in one press. None of it has to be answered: the odds allow for every case.
import { useSignal } from '@preact/signals';
import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { tileName } from '../../../engine/board/game/tile-name.ts';
import { mayHaveSunk, sinkingStep, unplacedFind } from '../../../engine/board/watching/sinkings.ts';
import type { ReadingStatus } from '../../../engine/board/watching/status.ts';
import { Button } from '../../shared/controls/button.tsx';
import { t } from '../../shared/texts/text.ts';
import type { BoardModel } from '../play/model/board-model.ts';
import { PlacementPicker } from '../play/prompt/placement-picker.tsx';
import { pointingAt } from '../play/prompt/pointing.ts';
import { labelName } from './question-view.tsx';
import './offers.css';

interface OfferProps {
  readonly board: BoardModel;
}

export function SinkingOffer({ board: { floor, input, outlook } }: OfferProps): VNode | null {
  const state = floor.state.value;
  const tile = mayHaveSunk(state);
  if (tile === undefined || outlook.value.kind === 'finished') return null;
  return (
    <div class="reading-offer" data-may-have-sunk={tile}>
      <span>{t('reading.offer.sunk', { tile: tileName(state.game, tile) })}</span>
      <Button
        data-label="finished"
        {...pointingAt(input, [tile])}
        onClick={() => input.apply({ step: sinkingStep(state, tile) })}
      >
        {labelName('finished', state)}
      </Button>
    </div>
  );
}

export function PlacementOffer({ board }: OfferProps): VNode | null {
  const { floor, input, odds } = board;
  const declined = useSignal('');
  const state = floor.state.value;
  const tile = unplacedFind(state);
  const key = `${floor.id.value} ${tile}`;
  if (tile === undefined || declined.value === key || input.mode.value.kind !== 'brush') return null;
  const options = (odds.latest.value?.placements ?? [])
    .filter(({ tiles }) => tiles.includes(tile))
    .map(({ kind, tiles, probability }) => ({ cells: [...tiles], treasure: kind, probability }));
  if (options.length < 2) return null;
  const decline = (): void => {
    declined.value = key;
  };
  return (
    <section class="reading-offer" aria-label={t('board.placing.title')}>
      <span>
        <strong>{t('board.placing.title')}</strong> {tileName(state.game, tile)}
      </span>
      <Button variant="quiet" onClick={() => input.apply({ correction: { tile, is: 'empty' } })}>
        {labelName('empty', state)}
      </Button>
      <Button variant="quiet" onClick={decline}>
        {t('board.placing.unknown')}
      </Button>
      <PlacementPicker model={board} placing={{ tiles: [tile], sunk: false }} options={options} />
    </section>
  );
}

interface UndoOfferProps extends OfferProps {
  readonly answer: NonNullable<ReadingStatus['undoable']>;
  readonly onUndo: () => void;
}

export function UndoOffer({ board, answer: { tile, label }, onUndo }: UndoOfferProps): VNode {
  const state = board.floor.state.value;
  return (
    <div class="reading-offer">
      <span class="hint">
        {t('reading.offer.learned', { tile: tileName(state.game, tile), label: labelName(label, state) })}
      </span>
      <Button variant="quiet" icon={Undo2} onClick={onUndo}>
        {t('reading.offer.undo')}
      </Button>
    </div>
  );
}
