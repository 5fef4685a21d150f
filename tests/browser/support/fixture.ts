import { onTestFinished } from 'vitest';
import { launch } from './extension.ts';

/** A browser that closes when the current test ends. */
export async function launchForTest(options?) {
  const extension = await launch(options);
  onTestFinished(() => extension.close());
  return extension;
}
