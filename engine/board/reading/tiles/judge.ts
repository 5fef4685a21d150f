// Chooses a tile's label. A tile that looks just like an example takes its label, unless another comes close.
// Any other tile is also judged by its colours, and must be explained by them or by its shape. The rest are unsure.
import { isCover, type KnownTile, type Nearest } from './nearest.ts';
import { paletteOf } from './palette.ts';
import { sharedColours } from './swatch.ts';

/** In levels of 255: what compression does to a tile. */
export const NOISE = { least: 2, most: 10 };
/** The next label must cost this many times more than the best: if every kind has an example, and if not. */
const LEAD = { complete: 1.25, incomplete: 1.5 };
/** What a level of foreign colour costs, beside a level of distance. */
const FOREIGN_COST = 2;
/** In levels of 255: with more foreign colour a tile is strange, whatever it is nearest to. */
const MOST_FOREIGN = 30;
/** A pointer leaves this share of a tile as it was. */
const UNDER_POINTER = 0.8;

/** Takes a tile's nearest example of each label, nearest first. Gives undefined when unsure. */
type Judge<Label> = (rank: readonly Nearest<Label>[], isSame: boolean) => Label | undefined;

/** `covers` are the kinds of cover that the game is known to have. */
export function judgeOf<Label>(
  examples: readonly KnownTile<Label>[],
  covers: readonly Label[],
): Judge<Label> {
  const labels = new Set<unknown>(examples.map(({ label }) => label));
  const foreignTo = paletteOf(examples);
  const isComplete = labels.size > 2 && labels.has('empty') && labels.has('treasure');
  /** A grade with no example looks like a cover with something on it, and such a treasure like ground. */
  const mayHideUnseen = (label: Label): boolean =>
    isCover(label) ? covers.some((cover) => !labels.has(cover)) : !labels.has('treasure');

  return (rank, isSame) => {
    const [best, next] = rank
      .map(({ example: { label, swatch }, seen, distance }) => {
        const foreign = isSame ? 0 : foreignTo(label, seen);
        return {
          label,
          distance,
          foreign,
          shared: sharedColours(seen, swatch),
          cost: distance + FOREIGN_COST * foreign,
        };
      })
      .sort((one, other) => one.cost - other.cost);
    const { label, distance, foreign, shared, cost } = best;
    if (isSame) return next && next.cost <= LEAD.complete * cost ? undefined : label;
    if (!next || next.cost <= (isComplete ? LEAD.complete : LEAD.incomplete) * cost) return undefined;

    const isPlainGround = foreign <= 2 * NOISE.least || (shared >= UNDER_POINTER && next.shared < 1 / 2);
    const isExplained = mayHideUnseen(label)
      ? distance <= NOISE.most || (label === 'empty' && isPlainGround)
      : foreign <= NOISE.most || (foreign <= MOST_FOREIGN && next.distance > LEAD.complete * distance);
    return isExplained ? label : undefined;
  };
}
