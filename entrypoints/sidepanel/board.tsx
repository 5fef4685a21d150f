import { type ComponentType, createRef } from 'preact';
import { BoardDialogs } from '../../components/board/editor/board-dialogs.tsx';
import { BoardTools } from '../../components/board/editor/board-tools.tsx';
import { BoardToolsModel } from '../../components/board/editor/tools-model.ts';
import { FloatButton, OverlayButton } from '../../components/board/overlay/launcher.tsx';
import { BoardTab } from '../../components/board/play/board-tab.tsx';
import { BoardModel } from '../../components/board/play/model/board-model.ts';
import type { FloorModel } from '../../components/board/play/model/floor-model.ts';
import { PictureModel } from '../../components/board/reading/picture-model.ts';
import {
  PictureNotice,
  PictureReader,
  PictureTools,
} from '../../components/board/reading/picture-reader.tsx';
import { openToolServices } from '../../services/board/editor/tool-services.ts';
import type { BoardLanes } from '../../services/board/lanes.ts';
import { openBoardServices } from '../../services/board/play/board-services.ts';
import { canFloat } from '../../services/board/reading/float-window.ts';
import { openPictureServices } from '../../services/board/reading/reading-services.ts';
import { connectCompute } from '../../services/shared/compute/connect.ts';

/** What the extension's panel and the web page each bring. */
export interface BoardTabOptions {
  /** Opens or closes the overlay. */
  readonly overlay?: () => Promise<void>;
  /** Opens the floating board. */
  readonly float?: () => Promise<void>;
  /** A screenshot that came with the page. */
  readonly shared?: Promise<Blob | undefined>;
  readonly onReady?: (models: { floor: FloorModel; tools: BoardToolsModel }) => void;
}

/** Builds the models once, and gives the view of them. */
export async function createBoardTab({
  overlay,
  float,
  shared,
  onReady,
}: BoardTabOptions): Promise<ComponentType> {
  const compute = connectCompute<BoardLanes>();
  const [services, toolServices, pictureServices] = await Promise.all([
    openBoardServices(compute),
    openToolServices(compute),
    openPictureServices(compute),
  ]);
  const model = new BoardModel(services);
  const { floor, input, odds } = model;
  const pictures = new PictureModel(model, pictureServices);
  const tools = new BoardToolsModel(toolServices, floor);
  const heatmap = createRef<SVGSVGElement>();
  onReady?.({ floor, tools });
  void shared?.then((file) => file && pictures.open(file));

  // It follows the floor, so that a move does not render the whole tab again.
  const Tools: ComponentType = () => (
    <>
      {!floor.isPractice.value && <PictureTools model={pictures} />}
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
        question={<PictureNotice model={pictures} />}
        reader={
          <PictureReader model={pictures}>
            {overlay && <OverlayButton toggle={overlay} />}
            {float && canFloat && <FloatButton open={float} />}
          </PictureReader>
        }
        tools={<Tools />}
      />
      <BoardDialogs tools={tools} />
    </>
  );
}
