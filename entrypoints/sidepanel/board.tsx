import { type ComponentType, createRef } from 'preact';
import { STELLA_SORA } from '../../assets/games/presets.ts';
import { BoardTab } from '../../components/board/board-tab.tsx';
import { BoardModel } from '../../components/board/model/board-model.ts';
import { BoardDialogs } from '../../components/editor/board-dialogs.tsx';
import { BoardTools } from '../../components/editor/board-tools.tsx';
import { BoardToolsModel } from '../../components/editor/tools-model.ts';
import { OverlayButton } from '../../components/overlay/launcher.tsx';
import { ScreenshotModel } from '../../components/reading/screenshot-model.ts';
import { ScreenshotReader, ScreenshotTools } from '../../components/reading/screenshot-reader.tsx';
import { openBoardServices } from '../../services/board.ts';
import type { Compute } from '../../services/compute/compute.ts';
import { openToolServices } from '../../services/editor/tool-services.ts';
import { openScreenshotServices } from '../../services/frames/reading-services.ts';
import { toggleOverlayFrom } from '../../services/overlay/launcher.ts';

/** Builds the models once, and gives the view of them. */
export async function createBoardTab(compute: Compute): Promise<ComponentType> {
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
