import { type ComponentType, createRef } from 'preact';
import { STELLA_SORA } from '../../assets/games/presets.ts';
import { BoardDialogs } from '../../components/board/editor/board-dialogs.tsx';
import { BoardTools } from '../../components/board/editor/board-tools.tsx';
import { BoardToolsModel } from '../../components/board/editor/tools-model.ts';
import { OverlayButton } from '../../components/board/overlay/launcher.tsx';
import { BoardTab } from '../../components/board/play/board-tab.tsx';
import { BoardModel } from '../../components/board/play/model/board-model.ts';
import { ScreenshotModel } from '../../components/board/reading/screenshot-model.ts';
import { ScreenshotReader, ScreenshotTools } from '../../components/board/reading/screenshot-reader.tsx';
import { openToolServices } from '../../services/board/editor/tool-services.ts';
import type { BoardLanes } from '../../services/board/lanes.ts';
import { toggleOverlayFrom } from '../../services/board/overlay/launcher.ts';
import { openBoardServices } from '../../services/board/play/board-services.ts';
import { openScreenshotServices } from '../../services/board/reading/reading-services.ts';
import { connectCompute } from '../../services/shared/compute/connect.ts';

/** Builds the models once, and gives the view of them. */
export async function createBoardTab(): Promise<ComponentType> {
  const compute = connectCompute<BoardLanes>();
  const [services, toolServices, screenshotServices] = await Promise.all([
    openBoardServices(compute),
    openToolServices(compute),
    openScreenshotServices(compute),
  ]);
  const model = new BoardModel(services);
  const { floor, input, odds } = model;
  const screenshots = new ScreenshotModel(floor, screenshotServices);
  const tools = new BoardToolsModel(toolServices, {
    onPlay: (game) => floor.store.dispatch({ type: 'open', game }),
    onRemove: (table) => floor.store.dispatch({ type: 'remove', table, fallback: STELLA_SORA }),
  });
  const heatmap = createRef<SVGSVGElement>();

  const Tools: ComponentType = () => (
    <>
      {!floor.isPractice.value && <ScreenshotTools model={screenshots} />}
      <BoardTools
        tools={tools}
        floor={floor.state.value}
        odds={input.mode.value.kind === 'placing' ? undefined : odds.current.value}
        heatmap={() => heatmap.current}
      />
    </>
  );
  return () => (
    <>
      <BoardTab
        model={model}
        savedGames={tools.boards}
        heatmap={heatmap}
        actions={<OverlayButton toggle={() => toggleOverlayFrom('panel')} />}
        onEdit={() => tools.edit(floor.game.value, floor.state.value.number)}
        reader={<ScreenshotReader model={screenshots} onTreasure={(tile) => input.use('treasure', tile)} />}
        tools={<Tools />}
      />
      <BoardDialogs tools={tools} />
    </>
  );
}
