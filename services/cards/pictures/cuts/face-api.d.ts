// The package's own types leave out the parts of TensorFlow.js that choose a backend.
declare module '@vladmandic/face-api/dist/face-api.esm.js' {
  import type { tf as typed } from '@vladmandic/face-api';

  export { NetInput, TinyFaceDetector } from '@vladmandic/face-api';
  export const tf: Pick<typeof typed, 'tensor3d'> & {
    env(): { set(flag: string, value: boolean): void };
    setWasmPaths(paths: Record<string, string>): void;
    setBackend(name: string): Promise<boolean>;
    io: { decodeWeights(data: ArrayBuffer, specs: readonly object[]): Record<string, typed.Tensor> };
  };
}
