import type { ComponentType } from 'preact';
import { BoardTab } from '../../components/board/board-tab.tsx';
import { BoardModel } from '../../components/board/model/board-model.ts';
import { openBoardServices } from '../../services/board.ts';
import type { Compute } from '../../services/compute/compute.ts';

/** Builds the models once, and gives the view of them. */
export async function createBoardTab(compute: Compute): Promise<ComponentType> {
  const model = new BoardModel(await openBoardServices(compute));
  return () => <BoardTab model={model} savedGames={[]} />;
}
