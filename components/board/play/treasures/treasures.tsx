import { useSignal } from '@preact/signals';
import { ChevronDown } from 'lucide-preact';
import type { VNode } from 'preact';
import { copiesLeft } from '../../../../engine/board/game/progress.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { Chips } from './chips.tsx';
import { CountsPicker } from './counts-picker.tsx';
import { EventButton } from './event-picker.tsx';
import './treasures.css';

/** What the floor still hides. A press on it leads to the signals or the counts. */
export function Treasures({ model }: BoardProps): VNode | null {
  const { floor, signals } = model;
  const state = floor.state.value;
  const { game } = state;
  const pickingFor = useSignal<string | undefined>(undefined);
  const isPicking = pickingFor.value === game.id && !game.signals;
  if (state.awaitsSignals) return null;
  const chips = (
    <Chips game={game} treasures={state.treasures} left={copiesLeft(state, model.odds.current.value)} />
  );
  if (floor.isPractice.value) return <div class="treasures">{chips}</div>;

  function toggle(): void {
    if (game.signals) signals.toggle();
    else pickingFor.value = isPicking ? undefined : game.id;
  }

  const purpose = t(game.signals ? 'board.signals' : 'board.counts');
  return (
    <>
      <div class="treasures">
        <Button
          class="treasures-chips"
          title={purpose}
          aria-expanded={isPicking || signals.picked.value !== undefined}
          onClick={toggle}
        >
          <span class="visually-hidden">{purpose}:</span>
          {chips}
          <ChevronDown size={14} aria-hidden="true" />
        </Button>
        <EventButton model={model} />
      </div>
      {isPicking && <CountsPicker model={model} />}
    </>
  );
}
