// The browser build, which tsconfig.json chooses, has no types of its own.
declare module 'jschardet' {
  export function detectAll(
    bytes: Uint8Array,
    options: { detectEncodings: string[]; minimumThreshold: number },
  ): { encoding: string | null; confidence: number }[];
}
