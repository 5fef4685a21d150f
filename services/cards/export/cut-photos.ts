// The Cards tab cuts photos out as they arrive. If it was closed before the last, the export cuts the rest.
import type { ExportProgress } from '../../../engine/cards/document/export.ts';
import { planDeck } from '../../../engine/cards/document/plan.ts';
import type { DeckEdit, StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { afterWaiting, type FoundCut } from '../../../engine/cards/pictures/cut.ts';
import { mapSides, type Side, sidesOf } from '../../../engine/cards/symbols/symbol.ts';
import { outcomeOf } from '../../../engine/shared/errors.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import type { CardCompute } from '../lanes.ts';
import { library } from '../library/decks.ts';

/** Only the symbols in use are cut. A photo whose cut fails stays round and waiting, for the tab to report. */
export async function cutWaitingPhotos(
  compute: CardCompute,
  id: string,
  stored: StoredDeck,
  { signal, report }: JobControl<ExportProgress>,
): Promise<StoredDeck> {
  const waiting = planDeck(stored)
    .meanings.flatMap(({ first }) => sidesOf(first))
    .filter((side) => side.kind === 'picture')
    .filter(({ status }) => status === 'waiting');
  let deck = stored;
  for (const [done, symbol] of waiting.entries()) {
    report?.({ stage: 'cutting', done, total: waiting.length });
    const cut = await outcomeOf(() => compute.job('cuts', 'findCut')({ symbol }, { signal }));
    signal?.throwIfAborted();
    if ('fault' in cut) continue;
    const edit = storeCut(symbol.picture, cut.value);
    deck = edit(deck);
    // The file does not depend on the stored deck.
    await library.update(id, edit).catch(() => {});
  }
  return deck;
}

function storeCut(picture: string, cut: FoundCut): DeckEdit {
  const change = (side: Side): Side =>
    side.kind === 'picture' && side.picture === picture && side.status === 'waiting'
      ? afterWaiting(side, cut)
      : side;
  return (deck) => ({ ...deck, symbols: deck.symbols.map((symbol) => mapSides(symbol, change)) });
}
