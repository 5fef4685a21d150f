// The browser build, which tsconfig.json chooses, has no types of its own.
declare module 'jschardet' {
  export const chardet: {
    detect(
      bytes: Uint8Array,
      options: { includeEncodings: string[]; maxBytes: number },
    ): { encoding: string | null };
  };
}
