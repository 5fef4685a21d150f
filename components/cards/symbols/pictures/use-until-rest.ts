import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

const REST_MS = 150;

/** Shows each change at once, and reports the last when they pause, or when the view or its page goes. */
export function useUntilRest<Value>(
  value: Value,
  onRest: (value: Value) => void,
): [Value, (value: Value) => void] {
  const [moved, setMoved] = useState<Value>();
  const unreported = useRef<Value>(undefined);
  const latest = useRef(onRest);
  latest.current = onRest;

  function report(): void {
    if (unreported.current !== undefined) latest.current(unreported.current);
    unreported.current = undefined;
    setMoved(undefined);
  }

  useEffect(() => {
    const timer = setTimeout(report, REST_MS);
    return () => clearTimeout(timer);
  }, [moved]);

  useLayoutEffect(() => {
    // The end of a drag or of a key press is a pause too.
    const unmounted = new AbortController();
    for (const type of ['pointerup', 'keyup', 'change', 'pagehide']) {
      window.addEventListener(type, report, { capture: true, signal: unmounted.signal });
    }
    return () => {
      unmounted.abort();
      report();
    };
  }, []);

  function move(to: Value): void {
    unreported.current = to;
    setMoved(to);
  }

  return [moved ?? value, move];
}
