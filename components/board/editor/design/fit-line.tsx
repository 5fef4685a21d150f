import { useSignal } from '@preact/signals';
import { CircleCheck, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { untouchedRound } from '../../../../engine/board/editor/design.ts';
import type { DesignDraft } from '../../../../engine/board/editor/draft.ts';
import type { Odds } from '../../../../engine/board/odds/tally.ts';
import { outcomeOf } from '../../../../engine/shared/errors.ts';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import type { ToolServices } from '../tools-model.ts';

/** A stroke changes the board many times a second. The board is counted once it has stopped changing. */
const REST_MS = 150;

/** Says whether the round on show can be laid out, and in how many ways. */
export function FitLine({
  draft,
  countOdds,
}: {
  draft: DesignDraft;
  countOdds: ToolServices['countOdds'];
}): VNode {
  const position = untouchedRound(draft.design, draft.round);
  const revision = JSON.stringify(position);
  const answer = useSignal<{ revision: string; odds: Odds } | undefined>(undefined);

  useEffect(() => {
    const stale = new AbortController();
    const timer = setTimeout(async () => {
      // An unfinished draft has no answer, and saving it will say what it lacks.
      const outcome = await outcomeOf(() => countOdds(position, { signal: stale.signal }));
      if ('value' in outcome) answer.value = { revision, odds: outcome.value };
    }, REST_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [revision]);

  const odds = answer.value?.revision === revision ? answer.value.odds : undefined;
  const Icon = odds?.layouts === 0 ? TriangleAlert : CircleCheck;
  return (
    <p class={`hint editor-fit ${odds?.layouts === 0 ? 'editor-fit-none' : ''}`} role="status">
      {odds && <Icon size={14} aria-hidden="true" />}
      {odds && describe(odds)}
    </p>
  );
}

function describe({ layouts, exact }: Odds): string {
  if (layouts === 0) return t('editor.fit.none');
  if (exact && Number.isSafeInteger(layouts)) return t('editor.fit.exact', { count: layouts });
  const notation = Number.isSafeInteger(Math.round(layouts)) ? 'compact' : 'scientific';
  return t('editor.fit.about', {
    layouts: formatNumber(layouts, { notation, compactDisplay: 'long', maximumSignificantDigits: 2 }),
  });
}
