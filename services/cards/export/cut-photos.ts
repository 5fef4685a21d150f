// The Cards tab cuts photos out as they arrive. If it was closed before the last, the export cuts the rest.
import type { ExportProgress, UncutPhotos } from '../../../engine/cards/document/export.ts';
import { planDeck } from '../../../engine/cards/document/plan.ts';
import type { DeckEdit, StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { editWaiting, hasNextStep, nextCutStep } from '../../../engine/cards/pictures/cut.ts';
import { mapSides, type PictureSymbol, sidesOf } from '../../../engine/cards/symbols/symbol.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { range } from '../../../engine/shared/numbers.ts';
import type { CardCompute } from '../lanes.ts';
import { library } from '../library/decks.ts';
import { createCutService } from '../pictures/cuts/cut-service.ts';

/** Only the symbols in use are cut. A photo whose cut fails is printed round. */
export async function cutWaitingPhotos(
  compute: CardCompute,
  id: string,
  stored: StoredDeck,
  { signal, report }: JobControl<ExportProgress>,
): Promise<{ deck: StoredDeck; uncut?: UncutPhotos }> {
  const cutter = createCutService(compute);
  const waiting = planDeck(stored)
    .meanings.flatMap(({ symbol }) => sidesOf(symbol))
    .filter((side) => side.kind === 'picture')
    .filter(hasNextStep);
  let [deck, done] = [stored, 0];
  let uncut: UncutPhotos | undefined;

  async function cutOut(symbol: PictureSymbol): Promise<void> {
    const { edit, fault } = await nextCutStep(cutter, symbol, { signal });
    signal?.throwIfAborted();
    if (fault) uncut = { count: (uncut?.count ?? 0) + 1, fault };
    if (!edit) return;
    const store: DeckEdit = (latest) => ({
      ...latest,
      symbols: latest.symbols.map((one) => mapSides(one, editWaiting(symbol, edit))),
    });
    deck = store(deck);
    // The file does not depend on the stored deck.
    await library.update(id, store).catch(() => {});
    if (hasNextStep(edit(symbol))) await cutOut(edit(symbol));
  }

  // The loops share one iterator, so each photo goes to the first that is free.
  const queue = waiting.values();
  await Promise.all(
    range(cutter.cutsAtOnce).map(async () => {
      for (const symbol of queue) {
        report?.({ stage: 'cutting', done, total: waiting.length });
        await cutOut(symbol);
        done++;
      }
    }),
  );
  return { deck, uncut };
}
