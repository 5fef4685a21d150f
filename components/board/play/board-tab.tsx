import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Game } from '../../../engine/board/game/game.ts';
import { More } from '../../shared/controls/more.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault } from '../../shared/texts/text.ts';
import { Banner } from './banner/banner.tsx';
import { Brushes } from './brushes.tsx';
import { EventNote } from './event-note.tsx';
import { FloorBar } from './floor-bar.tsx';
import { BoardStage } from './heatmap/board-stage.tsx';
import { Lesson } from './lesson.tsx';
import type { BoardProps } from './model/board-model.ts';
import { FloorSettings } from './more/floor-settings.tsx';
import { History } from './more/history.tsx';
import { Keys } from './more/keys.tsx';
import { gameName } from './names.ts';
import { Prompt } from './prompt/prompt.tsx';
import { Skills } from './skills.tsx';
import { Toolbar } from './toolbar.tsx';
import { TreasureFilter } from './treasure-filter.tsx';
import { useKeys } from './use-keys.ts';
import './board-tab.css';

interface BoardTabProps extends BoardProps {
  readonly savedGames: readonly Game[];
  readonly heatmap: RefObject<SVGSVGElement | null>;
  readonly onEdit: () => void;
  /** Buttons beside the game's name. */
  readonly actions?: ComponentChildren;
  /** Below the board, outside practice. */
  readonly reader: ComponentChildren;
  /** Under "More". */
  readonly tools: ComponentChildren;
}

/** All above the board has a fixed height, and all that grows or shrinks is below it. */
export function BoardTab({
  model,
  savedGames,
  heatmap,
  onEdit,
  actions,
  reader,
  tools,
}: BoardTabProps): VNode {
  useKeys(model, heatmap);
  useEffect(() => {
    model.setInUse(true);
    return () => model.setInUse(false);
  }, [model]);
  // What is chosen far below the board, such as another game or the skills, leads back up to it.
  const tab = useRef<HTMLDivElement>(null);
  const showBoard = (): void => tab.current?.scrollTo({ top: 0 });
  const game = model.floor.game.value;
  const isReal = !model.floor.isPractice.value;
  useEffect(showBoard, [game.id, game.date, isReal]);

  // Where it decides what the rounds hide, the event stands close to the board.
  const event = isReal && <EventNote model={model} onEdit={onEdit} />;
  return (
    <div ref={tab} class="board-tab">
      <h2 class="visually-hidden">{gameName(game)}</h2>
      <div class="board-column">
        <div class="board-head">
          <Toolbar model={model} savedGames={savedGames}>
            {actions}
          </Toolbar>
          <FloorBar model={model} />
        </div>
        <Banner model={model} />
        {isReal && <Brushes model={model} />}
        <BoardStage model={model} svg={heatmap} />
        <div class="board-rest">
          <TreasureFilter model={model} />
          <Prompt model={model} />
          <PracticeFault model={model} />
          {game.rounds && event}
          {isReal && reader}
          <Lesson model={model} />
          <div class="board-extras">
            <Skills model={model} onFilled={showBoard} />
            {!game.rounds && event}
            <History model={model} />
            <More>
              {isReal && <FloorSettings model={model} />}
              <Keys model={model} />
              {tools}
            </More>
          </div>
        </div>
      </div>
    </div>
  );
}

function PracticeFault({ model }: BoardProps): VNode | null {
  const fault = model.practice.fault.value;
  if (!fault) return null;
  return (
    <Notice tone="error" onDismiss={model.practice.dismissFault}>
      {describeFault(fault)}
    </Notice>
  );
}
