import { equal } from '@wry/equality';
import { symbolName } from '../../../components/cards/symbols/symbol-name.ts';
import { type TextKey, translate } from '../../../components/shared/texts/translate.ts';
import { storeLaidOut } from '../../../engine/cards/document/edits.ts';
import { EXPORT_FILES, type ExportKind, type ExportProgress } from '../../../engine/cards/document/export.ts';
import { safeFileName } from '../../../engine/cards/document/file-name.ts';
import { finishedDeck } from '../../../engine/cards/document/finished.ts';
import {
  checkSymbolCount,
  type DeckPlan,
  missingCards,
  planDeck,
} from '../../../engine/cards/document/plan.ts';
import type { StoredDeck } from '../../../engine/cards/document/stored-deck.ts';
import { printableDeck } from '../../../engine/cards/document/to-printable.ts';
import type { LaidOutCard } from '../../../engine/cards/layout/layout.ts';
import { DigspotError } from '../../../engine/shared/errors.ts';
import type { JobControl } from '../../../engine/shared/job.ts';
import { IS_WEB_PAGE } from '../../shared/platform/target.ts';
import type { CardCompute } from '../lanes.ts';
import { layOutInParallel } from '../lay-out.ts';
import { library } from '../library/decks.ts';
import { newScratchName, removeScratch } from '../print/scratch.ts';
import { cutWaitingPhotos } from './cut-photos.ts';
import type { MakeExport } from './host.ts';
import type { ExportTask } from './messages.ts';

/** The texts that tell a deck's other files from its main ones. */
const FILE_NAMES: Partial<Record<ExportKind, TextKey>> = {
  testSheet: 'cards.file.test-sheet',
  worksheet: 'print.file.worksheet',
  wordList: 'print.file.wordList',
  svg: 'print.file.svg',
  cricut: 'print.file.cricut',
  silhouette: 'print.file.silhouette',
};

/** Cards are stored in batches, for the preview to fill in and a new host to go on from. Each writes the whole deck. */
const BATCHES = 8;

/** From a stored deck to a file: cuts and lays out what is missing, checks the rule, and draws. */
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
      if (finished.size % Math.ceil(total / BATCHES) === 0) void keep(id, [...finished.values()], plan);
    };
    const request = { deck: plan.deck, symbols: plan.symbols, options: stored.layout, cards };
    const laidOut = await layOutInParallel(compute)(request, { signal: control.signal, report });
    void keep(id, laidOut, plan);
    return storeLaidOut(laidOut, plan.bases)(stored);
  }

  return async (task, control) => {
    const ordered = task.unsaved ?? (await readDeck(task.deckId));
    const { deck: stored, uncut } = await cutWaitingPhotos(compute, task.deckId, ordered, control);
    const plan = planDeck(stored);
    checkSymbolCount(plan);
    const finished = finishedDeck(plan, await layOut(task.deckId, stored, plan, control));
    const printable = printableDeck(finished, stored, (side) => symbolName(side, task.locale));
    const scratchName = newScratchName();
    // The signal also tells that the download is over. A web page cannot know, and leaves it to a later export.
    if (!IS_WEB_PAGE) control.signal?.addEventListener('abort', () => removeScratch(scratchName));
    control.report?.({ stage: 'drawing', done: 0, total: 0 });
    const content = await compute.job('print', task.kind)(
      { ...printable, settings: stored.print, locale: task.locale, scratchName },
      { signal: control.signal, report: (progress) => control.report?.({ stage: 'drawing', ...progress }) },
    );
    const file = new File([content], fileNameOf(task, stored.name), {
      type: `application/${EXPORT_FILES[task.kind]}`,
    });
    return { file, uncut };
  };
}

async function readDeck(id: string): Promise<StoredDeck> {
  const found = (await library.read()).decks.find((entry) => entry.id === id);
  if (!found) throw new DigspotError('deck-gone', `deck ${id}: it was deleted`);
  return found.deck;
}

/** Stores cards unless the deck was changed meanwhile. The file does not depend on it, so a full disk is no fault. */
async function keep(id: string, cards: readonly LaidOutCard[], { bases }: DeckPlan): Promise<void> {
  const isUnchanged = (deck: StoredDeck): boolean => equal(planDeck(deck).bases, bases);
  await library
    .update(id, (deck) => (isUnchanged(deck) ? storeLaidOut(cards, bases)(deck) : deck))
    .catch(() => {});
}

function fileNameOf({ kind, locale }: ExportTask, deckName: string): string {
  const name = safeFileName(deckName.trim() || translate(locale, 'cards.file.untitled'), '');
  const text = FILE_NAMES[kind];
  return `${text ? translate(locale, text, { name }) : name}.${EXPORT_FILES[kind]}`;
}
