/** How the caller of a long job cancels it and hears of its progress. */
export interface JobControl<Progress = never> {
  readonly signal?: AbortSignal;
  readonly report?: (progress: Progress) => void;
}

/** Long work, seen the same way by the view that asks, the compute host and the worker that does it. */
export type Job<Input, Output, Progress = never> = (
  input: Input,
  control: JobControl<Progress>,
) => Promise<Output>;
