import { DigspotError } from '../../../../engine/shared/errors.ts';

/** Reads a file of the catalogue of drawings when it is first asked for, and again after a failure. */
export function onFirstUse<Content>(url: string): () => Promise<Content> {
  let content: Promise<Content> | undefined;
  return () => {
    content ??= fetch(url)
      .then((response) => response.json())
      .catch(() => {
        content = undefined;
        throw new DigspotError('drawings-unavailable', `drawings: ${url} cannot be loaded`);
      });
    return content;
  };
}
