import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { adviceFrom } from '../../../../engine/board/advice/advice.ts';
import { type Reason, reasonFor } from '../../../../engine/board/advice/explain.ts';
import type {
  AdviceRequest,
  FinishRequest,
  PanelAdvice,
} from '../../../../engine/board/advice/panel-advice.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import type { Job } from '../../../../engine/shared/job.ts';

/** After one proof the next is usually instant. An estimate waits this long for it, rather than flash by. */
const NEXT_PROOF_MS = 60;
/** Weighing more tiles takes seconds, and a move wastes it all. Once that has happened, it waits for such a pause. */
const PAUSE_MS = 3000;

export interface AdviceQuestion extends AdviceRequest {
  /** Changes whenever the request does. */
  readonly revision: string | number;
  readonly floor: string;
  /** The shovels that are left, where a limit or a stock bounds them. */
  readonly limit?: number;
}

export interface AdviceJobs {
  readonly quick: Job<AdviceRequest, PanelAdvice>;
  readonly full: Job<AdviceRequest, PanelAdvice>;
  readonly finishChance: Job<FinishRequest, number>;
  /** Frees the memory that proofs keep from one move to the next. */
  release(): void;
}

export interface ShownAdvice {
  readonly cell: number;
  readonly expectedShovels: number;
  readonly optimal: boolean;
  readonly isProving: boolean;
  readonly reason: Reason;
}

/** `last` answers an earlier revision of the same floor. `none` is a floor with nothing to dig, or with no question. */
export type AdviceState =
  | { readonly status: 'ready'; readonly advice: ShownAdvice }
  | { readonly status: 'waiting'; readonly last?: ShownAdvice }
  | { readonly status: 'failed'; readonly fault: Fault }
  | { readonly status: 'none' };

interface Answer extends Partial<Pick<AdviceQuestion, 'revision' | 'floor'>> {
  readonly state: AdviceState;
}

export interface AdviceModel {
  readonly state: ReadonlySignal<AdviceState>;
  /** The advice for the current revision, and never for an earlier one. */
  readonly advice: ReadonlySignal<ShownAdvice | undefined>;
  /** With a limit, the chance to finish within it. It comes after the advice; until then the last one is stale. */
  readonly finish: ReadonlySignal<{ readonly chance: number; readonly isStale: boolean } | undefined>;
  /** Frees what proofs have kept. The next proof starts afresh. */
  release(): void;
  dispose(): void;
}

/** Asks for quick advice at each revision, then for its proof, and cancels both when the floor moves on. */
export function createAdviceModel(
  question: ReadonlySignal<AdviceQuestion | null>,
  jobs: AdviceJobs,
): AdviceModel {
  const revision = computed(() => question.value?.revision);
  const answer = signal<Answer>({
    state: { status: 'none' },
  });

  const finishing = signal<(Omit<Answer, 'state'> & { chance: number }) | undefined>(undefined);
  let hasProofs = false;
  let isOutpaced = false;

  const state = computed((): AdviceState => {
    if (revision.value === undefined) return { status: 'none' };
    if (answer.value.revision === revision.value) return answer.value.state;
    const isSameFloor = answer.value.floor === question.peek()?.floor;
    return { status: 'waiting', last: isSameFloor ? adviceIn(answer.value.state) : undefined };
  });

  async function ask(
    { revision, floor, limit, ...asked }: AdviceQuestion,
    cancelled: AbortSignal,
  ): Promise<void> {
    const publish = (state: AdviceState): void => {
      if (!cancelled.aborted) answer.value = { revision, floor, state };
    };
    const show = (result: PanelAdvice, isProving: boolean): void =>
      publish(present(asked, result, isProving, adviceIn(answer.peek().state)?.cell));
    const weighLimit = async (request: FinishRequest): Promise<void> => {
      const chance = await jobs.finishChance(request, { signal: cancelled }).catch(() => undefined);
      if (!cancelled.aborted)
        finishing.value = chance === undefined ? undefined : { revision, floor, chance };
    };
    try {
      const quick = await jobs.quick(asked, { signal: cancelled });
      if (limit !== undefined && !cancelled.aborted) void weighLimit({ ...asked, limit, advice: quick });
      if (cancelled.aborted || quick.prospect === 'nothing') return show(quick, false);
      if (quick.prospect === 'moreTiles' && isOutpaced) {
        show(quick, false);
        await new Promise((resume) => setTimeout(resume, PAUSE_MS));
        if (cancelled.aborted) return;
      }
      if (!adviceIn(answer.peek().state)?.optimal) show(quick, true);
      const meanwhile = setTimeout(() => show(quick, true), NEXT_PROOF_MS);
      hasProofs = true;
      // The estimate is still good advice if its proof fails.
      const full = await jobs.full(asked, { signal: cancelled }).catch(() => quick);
      clearTimeout(meanwhile);
      isOutpaced = cancelled.aborted && quick.prospect === 'moreTiles';
      show(full, false);
    } catch (error) {
      publish({ status: 'failed', fault: toFault(error) });
    }
  }

  const stop = effect(() => {
    const current = revision.value === undefined ? null : question.peek();
    const work = new AbortController();
    if (current) void ask(current, work.signal);
    return () => work.abort();
  });

  function release(): void {
    if (hasProofs) jobs.release();
    hasProofs = false;
  }

  return {
    state,
    advice: computed(() => adviceIn(state.value)),
    finish: computed(() => {
      const [asked, known] = [question.value, finishing.value];
      if (asked?.limit === undefined || known?.floor !== asked.floor) return undefined;
      return { chance: known.chance, isStale: known.revision !== asked.revision };
    }),
    release,
    dispose() {
      stop();
      release();
    },
  };
}

function adviceIn(state: AdviceState): ShownAdvice | undefined {
  return state.status === 'ready' ? state.advice : undefined;
}

/** The tile shown `before` stays as long as no other is better. */
function present(
  { position }: AdviceRequest,
  result: PanelAdvice,
  isProving: boolean,
  before?: number,
): AdviceState {
  const preferred = [before ?? [], result.cell ?? []].flat();
  const { cell, expectedShovels, optimal } = adviceFrom(result.costs, result.optimal, preferred);
  if (cell === null) return { status: 'none' };
  const reason = reasonFor(position, result, cell);
  return { status: 'ready', advice: { cell, expectedShovels, optimal, isProving, reason } };
}
