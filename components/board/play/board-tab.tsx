import { Dices } from 'lucide-preact';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../../engine/board/game/game.ts';
import { bringIntoView } from '../../shared/bring-into-view.ts';
import { Button } from '../../shared/controls/button.tsx';
import { More } from '../../shared/controls/more.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { Banner } from './banner/banner.tsx';
import { Brushes } from './brushes.tsx';
import { FloorBar } from './floor-bar.tsx';
import { BoardStage } from './heatmap/board-stage.tsx';
import { Lesson } from './lesson.tsx';
import type { BoardProps } from './model/board-model.ts';
import { FloorSettings, KindFilter } from './more/floor-settings.tsx';
import { History } from './more/history.tsx';
import { Keys } from './more/keys.tsx';
import { gameName } from './names.ts';
import { Prompt } from './prompt/prompt.tsx';
import { Skills } from './skills.tsx';
import { Toolbar } from './toolbar.tsx';
import { Treasures } from './treasures/treasures.tsx';
import { useKeys } from './use-keys.ts';
import './board-tab.css';

interface BoardTabProps extends BoardProps {
  readonly savedGames: readonly Game[];
  readonly heatmap: RefObject<SVGSVGElement | null>;
  /** What Digspot has to ask about a picture of the game. It comes before all else. */
  readonly question?: ComponentChildren;
  /** The ways to let Digspot see the game. */
  readonly reader: ComponentChildren;
  /** Under "More". */
  readonly tools: ComponentChildren;
}

/** While the player clicks, all above the board keeps its height, and all that grows or shrinks is below it. */
export function BoardTab({ model, savedGames, heatmap, question, reader, tools }: BoardTabProps): VNode {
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
  useEffect(showBoard, [game.id, game.date, isReal, model.isWatched.value, model.filter.value]);

  return (
    <div ref={tab} class="board-tab">
      <h2 class="visually-hidden">{gameName(game)}</h2>
      <div class="board-column">
        <div class="board-head">
          <Toolbar model={model} savedGames={savedGames} />
          <FloorBar model={model} />
        </div>
        <div class="board-next">
          {isReal && question}
          <Banner model={model} />
        </div>
        <BoardStage model={model} svg={heatmap} />
        <div class="board-rest">
          <div class="board-marking">
            <Treasures model={model} />
            {isReal && <Brushes model={model} />}
          </div>
          <Prompt model={model} />
          <PracticeFault model={model} />
          <div class="board-extras">
            {isReal && reader}
            <Lesson model={model} />
            <Skills model={model} onFilled={showBoard} />
            <MoreTools model={model} tools={tools} />
          </div>
        </div>
      </div>
    </div>
  );
}

/** Drawn only while it is open, since most of it would be drawn again at every move. */
function MoreTools({ model, tools }: Pick<BoardTabProps, 'model' | 'tools'>): VNode {
  const [isOpen, setOpen] = useState(false);
  const isReal = !model.floor.isPractice.value;
  return (
    <More onToggle={setOpen}>
      {isOpen && (
        <>
          {isReal && (
            <Button icon={Dices} title={t('board.practice.hint')} onClick={() => model.practice.deal()}>
              {t('board.practice')}
            </Button>
          )}
          {isReal && <FloorSettings model={model} />}
          <KindFilter model={model} />
          <History model={model} />
          <Keys model={model} />
          {tools}
        </>
      )}
    </More>
  );
}

function PracticeFault({ model }: BoardProps): VNode | null {
  const fault = model.practice.fault.value;
  if (!fault) return null;
  return (
    <div ref={bringIntoView}>
      <Notice tone="error" onDismiss={model.practice.dismissFault}>
        {describeFault(fault)}
      </Notice>
    </div>
  );
}
