import { computed, type ReadonlySignal } from '@preact/signals';
import type { Alignment } from '../../../engine/board/reading/alignment.ts';
import {
  type ArtCommand,
  artsOf,
  type LearnedArt,
  type TileArt,
} from '../../../engine/board/reading/art-store.ts';
import { tilingOf } from '../../../engine/board/reading/marks.ts';
import type { Tiling } from '../../../engine/board/reading/tiling.ts';
import { isSamePlace } from '../../../engine/board/watching/game-boards.ts';
import { type FoundBoard, showsKnownBoard } from '../../../engine/board/watching/searching.ts';
import type { Store } from '../../../engine/shared/store.ts';
import type { FloorModel } from '../play/model/floor-model.ts';
import type { GamePicture } from './game-picture.ts';

export interface ReadingServices {
  readonly art: Store<LearnedArt, ArtCommand>;
}

/** Looks for the chosen game's board in pictures. */
export class BoardLocator {
  readonly tiling: ReadonlySignal<Tiling> = computed(() => tilingOf(this.floor.game.value));
  readonly arts: ReadonlySignal<TileArt[]> = computed(() =>
    artsOf(this.services.art.state.value, this.floor.game.value.id),
  );

  constructor(
    private readonly floor: FloorModel,
    readonly services: ReadingServices,
  ) {}

  /** The places where the board may lie. `kept`, where it lay before, wins unless another suits the art better. */
  async locate(picture: GamePicture, kept?: Alignment): Promise<{ places: Alignment[] }> {
    const tiling = this.tiling.peek();
    const places = await picture.find(tiling);
    if (!kept) return { places };
    if (places.some((each) => isSamePlace(tiling, each, kept))) return { places: [kept] };
    const [[before], found] = [await this.boardsAt(picture, [kept]), await this.boardsAt(picture, places)];
    return { places: before && showsKnownBoard(tiling, this.arts.peek(), before, found) ? [kept] : places };
  }

  /** What the picture shows at each place. One that is partly out of view is left out. */
  async boardsAt(picture: GamePicture, places: readonly Alignment[]): Promise<FoundBoard[]> {
    const boards: FoundBoard[] = [];
    for (const alignment of places) {
      const cut = await picture.cut(this.tiling.peek(), alignment).catch(() => undefined);
      if (cut) boards.push({ alignment, cut });
    }
    return boards;
  }
}
