import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Outcome, outcomeOf } from '../../../engine/shared/errors.ts';

/** Loads anew whenever `question` changes, and is undefined until the answer to that very question is in. */
export function useLoaded<Value>(
  question: string,
  load: (signal: AbortSignal) => Promise<Value>,
): Outcome<Value> | undefined {
  const request = useMemo(() => new AbortController(), [question]);
  const [answer, setAnswer] = useState<{ request: AbortController; outcome: Outcome<Value> }>();
  useEffect(() => {
    outcomeOf(() => load(request.signal)).then((outcome) => {
      if (!request.signal.aborted) setAnswer({ request, outcome });
    });
    return () => request.abort();
  }, [request]);
  return answer?.request === request ? answer.outcome : undefined;
}
