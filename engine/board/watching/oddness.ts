// What sets a tile apart from the others, before any of them has been seen to change.
import { quantile } from '../../shared/statistics.ts';
import type { FloorState } from '../game/floor.ts';
import { gapBetween, SAME_LOOK } from '../reading/tiles/change.ts';
import { NOISE } from '../reading/tiles/judge.ts';
import { distancesTo } from '../reading/tiles/palette.ts';
import { isSameShade, showsScenery } from '../reading/tiles/shade.ts';
import { difference, medianColour, SAMPLES, type Swatch } from '../reading/tiles/swatch.ts';
import { patchesOf } from './patches.ts';
import { isDug, type Watch } from './state.ts';

export interface Oddities {
  /** Per tile, how likely it is to have a mark: scenery and lettering share their colours with the tiles around. */
  readonly oddness: readonly number[];
  /** Per tile, whether it breaks a pattern that most tiles keep. Likeness allows a bold pattern more than a small mark adds. */
  readonly blemished: readonly boolean[];
  readonly hasScenery: boolean;
  /** Whether a tile's likeness to `look`, which may be that of tile `at`, is more than scenery can give by chance. */
  readonly isKin: (tile: number, look: Swatch, at?: number) => boolean;
}

/** The samples whose colours a mark has, and a seam has not. */
const MIDDLE = [...SAMPLES.keys()].filter((at) => Math.hypot(SAMPLES[at].x, SAMPLES[at].y) < 9);
/** The share of the tiles around a mark that may have it too. */
const MARKED_AROUND = 0.3;
/** In levels of 255: a patch that stands out by more is paint, and no tint. */
const MOST_TINT = 64;
/** Two tiles share a pattern if they differ by less than this share of it, noise and all. */
const SHARED = 0.6;
/** In levels of 255: how odd a tile is for being a patch by itself. */
const ALONE = 100;

export function odditiesOf(watch: Watch, floor: FloorState): Oddities {
  const looks = watch.tracks.map(({ latest }) => latest);
  const details = looks.map(detailOf);
  const usual = details[0].map((_, at) =>
    quantile(
      details.map((detail) => detail[at]),
      0.5,
    ),
  );
  const patches = showsScenery(looks) ? patchesOf(watch.tiling, floor, looks) : undefined;
  const oddness = floor.touching.map((around, tile) => {
    const others = around.filter((next) => !isDug(watch.tracks[next])).map((next) => looks[next]);
    const apartness = patches ? ALONE / patches[tile].tiles.length : 0;
    return foreignness(looks[tile], others) + difference(details[tile], usual) + apartness;
  });
  const gaps = details.map((detail) => gapBetween(detail, usual));
  const hasPattern = quantile(gaps, 0.5) <= SAME_LOOK / 2;

  function isKin(tile: number, look: Swatch, at?: number): boolean {
    if (!patches) return true;
    const [own, other] = [patches[tile], patches[at ?? tile]];
    if (own === other && at !== undefined) return true;
    if (Math.min(own.step, other.step) > MOST_TINT && isSameShade(looks[tile], look)) return true;
    const [detail, otherDetail] = [details[tile], detailOf(look)];
    const strength = Math.min(difference(detail, usual), difference(otherDetail, usual));
    return difference(detail, otherDetail) + NOISE.least < SHARED * strength;
  }
  const blemished = gaps.map((gap) => hasPattern && gap > 2 * SAME_LOOK);
  return { oddness, blemished, hasScenery: patches !== undefined, isKin };
}

const knownDetails = new WeakMap<Swatch, Swatch>();

/** A look without its main colour. */
function detailOf(look: Swatch): Swatch {
  const known = knownDetails.get(look);
  if (known) return known;
  const colour = medianColour(look);
  const detail = look.map((level, at) => 128 + level - colour[at % 3]);
  knownDetails.set(look, detail);
  return detail;
}

/** How far the most foreign colour in the middle of `look` lies from the colours of the `others`. */
function foreignness(look: Swatch, others: readonly Swatch[]): number {
  const distances = others.map((other) => distancesTo(other, look));
  const foreignAt = (at: number): number =>
    quantile(
      distances.map((toOther) => toOther[at]),
      MARKED_AROUND,
    );
  return Math.max(...MIDDLE.map(foreignAt));
}
