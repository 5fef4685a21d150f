import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { AdviceView } from '../advice/advice-view.tsx';
import type { BoardModel, BoardProps } from '../model/board-model.ts';
import { Call } from './call.tsx';
import { AnsweringCall, ContradictionCall, DigTheseCall, FinishedCall, PlacingCall } from './calls.tsx';
import { SignalPicker } from './signal-picker.tsx';
import './banner.css';

/** The one thing to do next: the advice, unless the floor needs something else of the player. */
export function Banner({ model }: BoardProps): VNode {
  const call = callOf(model);
  // The second half of a double click must not land on the button that the first half has brought up.
  const clickedOn = useRef('');
  const dropStrayClick = (event: MouseEvent): void => {
    const shown = model.floor.id.value + model.outlook.value.kind;
    if (event.detail > 1 && shown !== clickedOn.current) event.stopPropagation();
    clickedOn.current = shown;
  };
  return (
    <div class="banner" onClickCapture={dropStrayClick}>
      <div aria-live="polite">{call}</div>
      {!call && <AdviceView model={model} />}
    </div>
  );
}

function callOf(model: BoardModel): VNode | undefined {
  const outlook = model.outlook.value;
  switch (outlook.kind) {
    case 'signals':
      return <SignalPicker model={model} />;
    case 'placing':
      return <PlacingCall model={model} placing={outlook} />;
    case 'answering':
      return <AnsweringCall model={model} question={outlook.question} />;
    case 'contradiction':
      return <ContradictionCall model={model} {...outlook} />;
    case 'digThese':
      return <DigTheseCall model={model} tiles={outlook.tiles} />;
    case 'finished':
      return <FinishedCall model={model} />;
    case 'open':
      return insteadOfAdvice(model);
  }
}

function insteadOfAdvice({ odds, wantsAdvice }: BoardModel): VNode | undefined {
  const fault = odds.fault.value;
  if (fault) return <Call tone="error" title={t('board.noOdds')} text={describeFault(fault)} />;
  if (wantsAdvice.value) return undefined;
  return <Call tone="plain" title={t('board.practice.alone')} text={t('board.practice.alone.hint')} />;
}
