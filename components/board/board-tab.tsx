import type { ComponentChildren, Ref, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Game } from '../../engine/game/game.ts';
import { More } from '../controls/more.tsx';
import { Banner } from './banner/banner.tsx';
import { Brushes } from './brushes.tsx';
import { FloorBar } from './floor-bar.tsx';
import { Heatmap } from './heatmap/heatmap.tsx';
import { Legend } from './heatmap/legend.tsx';
import { Lesson } from './lesson.tsx';
import type { BoardProps } from './model/board-model.ts';
import { handleKey } from './model/shortcuts.ts';
import { FloorSettings } from './more/floor-settings.tsx';
import { History } from './more/history.tsx';
import { Keys } from './more/keys.tsx';
import { Prompt } from './prompt/prompt.tsx';
import { Skills } from './skills.tsx';
import { Toolbar } from './toolbar.tsx';
import { TreasureFilter } from './treasure-filter.tsx';
import './board-tab.css';

interface BoardTabProps extends BoardProps {
  readonly savedGames: readonly Game[];
  readonly heatmap?: Ref<SVGSVGElement>;
  /** Buttons beside the game's name. */
  readonly actions?: ComponentChildren;
  /** Under "More". */
  readonly tools?: ComponentChildren;
}

/** All above the board has a fixed height, and all that grows or shrinks is below it. */
export function BoardTab({ model, savedGames, heatmap, actions, tools }: BoardTabProps): VNode {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => handleKey(model, event);
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, [model]);

  const isReal = !model.floor.isPractice.value;
  return (
    <div class="board-tab">
      <div class="board-column">
        <Toolbar model={model} savedGames={savedGames}>
          {actions}
        </Toolbar>
        <FloorBar model={model} />
        <Banner model={model} />
        {isReal && <Brushes model={model} />}
        <Heatmap model={model} svg={heatmap} />
        <Legend model={model} />
        <TreasureFilter model={model} />
        <Prompt model={model} />
        <Lesson model={model} />
        <div class="board-extras">
          <Skills model={model} />
          <History model={model} />
          <More>
            {isReal && <FloorSettings model={model} />}
            <Keys />
            {tools}
          </More>
        </div>
      </div>
    </div>
  );
}
