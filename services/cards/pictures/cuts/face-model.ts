// Runs face-api's tiny detector, which finds faces and knows nothing of whose they are.
import wasmUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import { NetInput, TinyFaceDetector, tf } from '@vladmandic/face-api/dist/face-api.esm.js';
import weightsUrl from '@vladmandic/face-api/model/tiny_face_detector_model.bin?url';
import manifest from '@vladmandic/face-api/model/tiny_face_detector_model-weights_manifest.json';
import type { Detection } from '../../../../engine/cards/pictures/faces.ts';
import { longerSide, type Pixels } from '../../../../engine/cards/pictures/pixels.ts';

async function load(): Promise<TinyFaceDetector> {
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  // It wants the paths of all three builds, though every supported browser takes the one with SIMD.
  const builds = ['', '-simd', '-threaded-simd'].map((build) => [`tfjs-backend-wasm${build}.wasm`, wasmUrl]);
  tf.setWasmPaths(Object.fromEntries(builds));
  if (!(await tf.setBackend('wasm'))) throw new Error('TensorFlow.js did not start');
  const weights = await (await fetch(weightsUrl)).arrayBuffer();
  const detector = new TinyFaceDetector();
  detector.loadFromWeightMap(tf.io.decodeWeights(weights, manifest[0].weights));
  return detector;
}

const loading = load();

export async function detectFaces(pixels: Pixels, least: number): Promise<Detection[]> {
  const detector = await loading;
  const { width, height, data } = pixels;
  const rgb = new Float32Array(width * height * 3);
  for (let at = 0; at < rgb.length; at++) rgb[at] = data[at + Math.floor(at / 3)];
  const tensor = tf.tensor3d(rgb, [height, width, 3]);
  const found = await detector
    .detect(new NetInput([tensor]), { inputSize: longerSide(pixels), scoreThreshold: least })
    .finally(() => tensor.dispose());
  return found.map(({ score, box }) => ({ score, x: box.x, y: box.y, width: box.width, height: box.height }));
}
