import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type DetailedOdds, immediateOdds } from '../../../../engine/board/odds/detailed-odds.ts';
import type { FullPosition, Position } from '../../../../engine/board/position/position.ts';
import { type Fault, toFault } from '../../../../engine/shared/errors.ts';
import type { Job } from '../../../../engine/shared/job.ts';

export interface OddsJobs {
  /** Answers at once, by sampling if it must. */
  readonly quick: Job<Position, DetailedOdds>;
  /** Counts for as long as it takes, or fails with 'too-complex'. */
  readonly exact: Job<Position, DetailedOdds>;
}

interface OddsQuestion {
  readonly position: ReadonlySignal<FullPosition | null>;
  readonly floor: ReadonlySignal<string>;
}

export interface OddsModel {
  /** The answer to the position as it is now. */
  readonly current: ReadonlySignal<DetailedOdds | undefined>;
  /** The current answer, or until it comes the last one for this floor, which views show faded. */
  readonly latest: ReadonlySignal<DetailedOdds | undefined>;
  readonly isWaiting: ReadonlySignal<boolean>;
  readonly fault: ReadonlySignal<Fault | undefined>;
  /** Makes a job wait for the first answer, so that it cannot delay the heatmap. */
  after<Input, Output>(job: Job<Input, Output>): Job<Input, Output>;
}

interface Answer {
  readonly revision: string;
  readonly floor: string;
  readonly odds?: DetailedOdds;
  readonly fault?: Fault;
}

/** A position's text is its revision, so a move that changes no mark asks nothing again. */
export function createOddsModel(
  { position, floor }: OddsQuestion,
  jobs: OddsJobs,
  closed?: AbortSignal,
): OddsModel {
  const revision = computed(() => floor.value + JSON.stringify(position.value));
  const answer = signal<Answer | undefined>(undefined);

  const stop = effect(() => {
    const asked = { revision: revision.value, floor: floor.peek() };
    const question = position.peek();
    if (!question) return undefined;
    const work = new AbortController();
    ask(question, jobs, work.signal, (result) => {
      if (!work.signal.aborted) answer.value = { ...asked, ...result };
    });
    return () => work.abort();
  });
  closed?.addEventListener('abort', stop);

  const answered = computed(() => (answer.value?.revision === revision.value ? answer.value : undefined));
  const isWaiting = computed(() => position.value !== null && !answered.value);
  return {
    current: computed(() => answered.value?.odds),
    latest: computed(() =>
      position.value && answer.value?.floor === floor.value ? answer.value.odds : undefined,
    ),
    isWaiting,
    after: (job) => async (input, control) => {
      await untilFalse(isWaiting);
      control.signal?.throwIfAborted();
      return job(input, control);
    },
    fault: computed(() => answered.value?.fault),
  };
}

async function untilFalse(flag: ReadonlySignal<boolean>): Promise<void> {
  let stop: (() => void) | undefined;
  await new Promise<void>((resolve) => {
    stop = flag.subscribe((value) => value || resolve());
  });
  stop?.();
}

async function ask(
  position: FullPosition,
  jobs: OddsJobs,
  signal: AbortSignal,
  show: (result: Omit<Answer, 'revision' | 'floor'>) => void,
): Promise<void> {
  try {
    // The way to a worker and back takes longer than a small count, and would cost the move's own frame.
    const odds = immediateOdds(position) ?? (await jobs.quick(position, { signal }));
    show({ odds });
    if (odds.exact) return;
  } catch (error) {
    const fault = toFault(error);
    show({ fault });
    if (fault.code !== 'undecided') return;
  }
  // If counting fails too, the sample or its fault stands.
  const odds = await jobs.exact(position, { signal }).catch(() => undefined);
  if (odds) show({ odds });
}
