import { useEffect, useState } from 'preact/hooks';
import { toFault } from '../../../../engine/shared/errors.ts';
import { describeFault } from '../../../shared/texts/text.ts';
import type { SymbolService } from '../symbol-service.ts';

interface LoadedPicture {
  readonly url?: string;
  readonly fault?: string;
}

/** A picture or mask of the library. It stays the earlier one until the next is in. */
export function usePictureUrl(id: string | undefined, load: SymbolService['loadPicture']): LoadedPicture {
  const [loaded, setLoaded] = useState<LoadedPicture>({});
  useEffect(() => {
    if (id === undefined) return setLoaded({});
    let isWanted = true;
    load(id).then(
      (blob) => isWanted && setLoaded({ url: URL.createObjectURL(blob) }),
      (error: unknown) => isWanted && setLoaded({ fault: describeFault(toFault(error)) }),
    );
    return () => {
      isWanted = false;
    };
  }, [id, load]);
  useEffect(() => () => URL.revokeObjectURL(loaded.url ?? ''), [loaded.url]);
  return loaded;
}
