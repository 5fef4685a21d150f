import { symbolName } from '../../../components/cards/symbols/symbol-name.ts';
import { translate } from '../../../components/shared/texts/translate.ts';
import { storeLaidOut } from '../../../engine/cards/document/edits.ts';
import type { ExportProgress } from '../../../engine/cards/document/export.ts';
import { safeFileName } from '../../../engine/cards/document/file-name.ts';
import { finishedDeck } from '../../../engine/cards/document/finished.ts';
import {
  checkSymbolCount,
  type DeckPlan,
  missingCards,
  planDeck,
} from '../../../engine/cards/document/plan.ts';
import type { StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import type { LaidOutCard } from '../../../engine/cards/layout/layout.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { sameData } from '../../../engine/shared/same-data.ts';
import type { CardCompute } from '../lanes.ts';
import { library } from '../library/decks.ts';
import type { MakeExport } from './host.ts';
import type { ExportTask } from './messages.ts';

const FORMATS = {
  pdf: { ending: '.pdf', type: 'application/pdf' },
  testSheet: { ending: '.pdf', type: 'application/pdf' },
  zip: { ending: '.zip', type: 'application/zip' },
};

/** Cards are stored in batches, for the preview to fill in and for a new host to go on from. */
const BATCH_CARDS = 8;

/** From a stored deck to a file: lays out what is missing, checks the rule, and draws. */
export function createMakeExport(compute: CardCompute): MakeExport {
  async function layOut(
    id: string,
    stored: StoredDeck,
    plan: DeckPlan,
    control: JobControl<ExportProgress>,
  ): Promise<StoredDeck> {
    const cards = missingCards(plan, stored);
    if (cards.length === 0) return stored;
    const total = plan.deck.cards.length;
    const finished = new Map<number, LaidOutCard>();
    const report = (card: LaidOutCard): void => {
      finished.set(card.card, card);
      control.report?.({ stage: 'layout', done: total - cards.length + finished.size, total });
      if (finished.size % BATCH_CARDS === 0) void keep(id, [...finished.values()], plan);
    };
    const request = { deck: plan.deck, symbols: plan.symbols, options: stored.layout, cards };
    const laidOut = await compute.job('layout', 'cards')(request, { signal: control.signal, report });
    await keep(id, laidOut, plan);
    return storeLaidOut(laidOut, plan.bases)(stored);
  }

  return async (task, control) => {
    const stored = task.unsaved ?? (await readDeck(task.deckId));
    const plan = planDeck(stored);
    checkSymbolCount(plan);
    const { cards, symbols } = finishedDeck(plan, await layOut(task.deckId, stored, plan, control));
    const names = symbols.map((symbol) => symbolName(symbol, task.locale));
    const deck = { title: stored.name, kind: stored.kind, card: stored.layout, cards, names };
    control.report?.({ stage: 'drawing', done: 0, total: 0 });
    const bytes = await compute.job('print', task.kind)(
      { deck, symbols, settings: stored.print, locale: task.locale },
      { signal: control.signal, report: (progress) => control.report?.({ stage: 'drawing', ...progress }) },
    );
    return new File([bytes.slice()], fileNameOf(task, stored.name), { type: FORMATS[task.kind].type });
  };
}

async function readDeck(id: string): Promise<StoredDeck> {
  const found = (await library.read()).decks.find((shelved) => shelved.id === id);
  if (!found) throw new DigspotError('deck-gone', `deck ${id}: it was deleted`);
  return found.deck;
}

/** Stores cards unless the deck was changed meanwhile. The file does not depend on it, so a full disk is no fault. */
async function keep(id: string, cards: readonly LaidOutCard[], { bases }: DeckPlan): Promise<void> {
  const isUnchanged = (deck: StoredDeck): boolean => sameData(planDeck(deck).bases, bases);
  await library
    .update(id, (deck) => (isUnchanged(deck) ? storeLaidOut(cards, bases)(deck) : deck))
    .catch(() => {});
}

function fileNameOf({ kind, locale }: ExportTask, deckName: string): string {
  const name = safeFileName(deckName.trim() || translate(locale, 'cards.file.untitled'), '');
  return `${kind === 'testSheet' ? translate(locale, 'cards.file.test-sheet', { name }) : name}${FORMATS[kind].ending}`;
}
