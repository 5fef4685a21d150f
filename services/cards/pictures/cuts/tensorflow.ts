// Both models run on the TensorFlow.js that face-api bundles. More threads would need a cross-origin isolated page.
import wasmUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import type { Tensor3D } from '@tensorflow/tfjs-core';
import { tf } from '@vladmandic/face-api/dist/face-api.esm.js';
import type { Pixels } from '../../../../engine/cards/pictures/pixels.ts';

tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
// It wants the paths of all three builds, though every supported browser takes the one with SIMD.
const builds = ['', '-simd', '-threaded-simd'].map((build) => [`tfjs-backend-wasm${build}.wasm`, wasmUrl]);
tf.setWasmPaths(Object.fromEntries(builds));
const starting = tf.setBackend('wasm');

/** Resolves once they can be used. */
export async function loadWeights(url: string): Promise<ArrayBuffer> {
  if (!(await starting)) throw new Error('TensorFlow.js did not start');
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

export function rgbOf({ width, height, data }: Pixels): Tensor3D {
  const rgb = new Float32Array(width * height * 3);
  for (let at = 0; at < rgb.length; at++) rgb[at] = data[at + Math.floor(at / 3)];
  return tf.tensor3d(rgb, [height, width, 3]);
}
