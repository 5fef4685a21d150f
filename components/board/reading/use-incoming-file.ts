import { useEffect } from 'preact/hooks';

/** Takes a file that is pasted or dropped anywhere in the document, for as long as the view is mounted. */
export function useIncomingFile(take: (file: File) => void): void {
  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    const receive = (event: Event, data: DataTransfer | null): void => {
      const files = [...(data?.files ?? [])];
      // Something nearer to the pointer may have wanted it.
      if (files.length === 0 || event.defaultPrevented) return;
      event.preventDefault();
      take(files.find(({ type }) => type.startsWith('image/')) ?? files[0]);
    };
    const allowDrop = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    };
    document.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    document.addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
    document.addEventListener('dragover', allowDrop, { signal });
    return () => mounted.abort();
  }, []);
}
