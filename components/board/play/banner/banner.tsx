import type { VNode } from 'preact';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { AdviceView } from '../advice/advice-view.tsx';
import type { BoardModel, BoardProps } from '../model/board-model.ts';
import { ItemsTask, mustAskForItems } from '../treasures/event-picker.tsx';
import { SignalPicker } from './signal-picker.tsx';
import { TaskCard } from './task-card.tsx';
import {
  AnsweringTask,
  BrushTask,
  ContradictionTask,
  DigTheseTask,
  FinishedTask,
  LostTask,
  PlacingTask,
} from './tasks.tsx';

/** The one thing to do next: the advice, unless the floor needs something else of the player. */
export function Banner({ model }: BoardProps): VNode {
  const task = taskOf(model);
  const subject = [model.floor.id.value, model.outlook.value.kind, model.advised.value].join();
  return (
    <div class="banner" data-subject={subject} data-watched={model.isWatched.value}>
      <div aria-live="polite">{task}</div>
      {!task && <AdviceView model={model} />}
    </div>
  );
}

function taskOf(model: BoardModel): VNode | undefined {
  const [outlook, brush] = [model.outlook.value, model.input.brush.value];
  switch (outlook.kind) {
    case 'signals':
      return <SignalPicker model={model} />;
    case 'placing':
      return <PlacingTask model={model} placing={outlook} />;
    case 'answering':
      return <AnsweringTask model={model} question={outlook.question} />;
    case 'contradiction':
      return <ContradictionTask model={model} {...outlook} />;
    case 'digThese':
      return <DigTheseTask model={model} tiles={outlook.tiles} />;
    case 'finished':
      return <FinishedTask model={model} />;
    case 'lost':
      return <LostTask model={model} />;
    case 'open':
      return brush ? <BrushTask model={model} brush={brush} /> : insteadOfAdvice(model);
  }
}

function insteadOfAdvice(model: BoardModel): VNode | undefined {
  const fault = model.odds.fault.value;
  if (fault) return <TaskCard tone="error" title={t('board.noOdds')} text={describeFault(fault)} />;
  if (mustAskForItems(model)) return <ItemsTask model={model} />;
  if (model.wantsAdvice.value) return undefined;
  return <TaskCard tone="plain" title={t('board.practice.alone')} text={t('board.practice.alone.hint')} />;
}
