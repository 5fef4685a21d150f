import { render } from 'preact';
import { FloatView } from '../../components/board/float/float-view.tsx';
import { BoardModel } from '../../components/board/play/model/board-model.ts';
import { PictureModel } from '../../components/board/reading/picture-model.ts';
import { guardDoubleClicks } from '../../components/shared/double-click.ts';
import type { BoardLanes } from '../../services/board/lanes.ts';
import { openBoardServices } from '../../services/board/play/board-services.ts';
import { openPictureServices } from '../../services/board/reading/reading-services.ts';
import { connectCompute } from '../../services/shared/compute/connect.ts';
import { openSettings } from '../../services/shared/settings.ts';
import { storageFault } from '../../services/shared/storage/open-store.ts';

export async function mountFloat(): Promise<void> {
  const compute = connectCompute<BoardLanes>();
  const [services, pictureServices] = await Promise.all([
    openBoardServices(compute),
    openPictureServices(compute),
    openSettings(document.documentElement),
  ]);
  const model = new BoardModel(services);
  const pictures = new PictureModel(model, pictureServices);
  guardDoubleClicks(window);
  render(<FloatView model={model} pictures={pictures} storageFault={storageFault} />, document.body);
}
