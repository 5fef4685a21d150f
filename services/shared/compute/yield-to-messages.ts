/** Lets waiting messages in between two slices of work, and throws if one of them cancelled the job. */
export async function yieldToMessages(signal?: AbortSignal): Promise<void> {
  // A timer would do, but nested timers wait at least 4 ms.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal?.throwIfAborted();
}
