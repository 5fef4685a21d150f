// The package's own types leave out most of the TensorFlow.js that it bundles.
declare module '@vladmandic/face-api/dist/face-api.esm.js' {
  export { NetInput, TinyFaceDetector } from '@vladmandic/face-api';
  export const tf: typeof import('@tensorflow/tfjs-core') & typeof import('@tensorflow/tfjs-backend-wasm');
}

/** Made by scripts/model-files.ts. */
declare module 'virtual:subject-layers' {
  export const layers: readonly import('./u2-net.ts').Layer[];
}
