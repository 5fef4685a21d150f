import type { ToolServices } from '../../../components/board/editor/tools-model.ts';
import { savedBoardsStore } from '../../../engine/board/editor/saved-boards.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import { IS_WEB_PAGE } from '../../shared/platform/target.ts';
import { saveFile } from '../../shared/save-file.ts';
import { openStore } from '../../shared/storage/open-store.ts';
import type { BoardCompute } from '../lanes.ts';
import { openDrafts } from './drafts.ts';
import { snapshot } from './snapshot.ts';

/** What the board tools need from the browser. */
export async function openToolServices(compute: BoardCompute): Promise<ToolServices> {
  const [boards, drafts] = await Promise.all([openStore(savedBoardsStore), openDrafts()]);
  const countOdds = compute.job('odds', 'detailedOdds');
  return { boards, drafts, countOdds, saveFile, snapshot, copy, linkTo: IS_WEB_PAGE ? linkTo : undefined };
}

function linkTo(code: string): string {
  return new URL(`#board?code=${code}`, location.href).href;
}

/** A picture is handed over while it is still being drawn, since the right to copy ends soon after the click. */
async function copy(content: string | Promise<Blob>): Promise<void> {
  try {
    if (typeof content === 'string') await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem({ 'image/png': content })]);
  } catch (error) {
    throw new DigspotError('not-copied', `The clipboard refused: ${error}`);
  }
}
