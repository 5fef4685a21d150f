// The package's own types leave out most of the TensorFlow.js that it bundles, and so take none of its tensors.
declare module '@vladmandic/face-api/dist/face-api.esm.js' {
  import type * as Backend from '@tensorflow/tfjs-backend-wasm';
  import type * as Core from '@tensorflow/tfjs-core';
  import type { FaceDetection, ITinyYolov2Options } from '@vladmandic/face-api';

  export const tf: typeof Core &
    typeof Backend & { io: { decodeWeights(data: ArrayBuffer, specs: object[]): Core.NamedTensorMap } };
  export class NetInput {
    constructor(inputs: Core.Tensor3D[]);
  }
  export class TinyFaceDetector {
    loadFromWeightMap(weights: Core.NamedTensorMap): void;
    detect(input: NetInput, options: ITinyYolov2Options): Promise<FaceDetection[]>;
  }
}

/** Made by scripts/model-files.ts. */
declare module 'virtual:subject-layers' {
  export const layers: readonly import('./u2-net.ts').Layer[];
}
