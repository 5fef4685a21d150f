/** Starts `work` once all work given earlier has settled, and gives its result. */
export type Queue = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = last.then(work);
    // The result may be a decoded picture, which the queue must not keep alive.
    last = Promise.allSettled([result]).then(() => undefined);
    return result;
  };
}
