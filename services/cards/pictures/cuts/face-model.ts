// Runs face-api's tiny detector, which finds faces and knows nothing of whose they are.
import { NetInput, TinyFaceDetector, tf } from '@vladmandic/face-api/dist/face-api.esm.js';
import weightsUrl from '@vladmandic/face-api/model/tiny_face_detector_model.bin?url';
import manifest from '@vladmandic/face-api/model/tiny_face_detector_model-weights_manifest.json';
import type { Detection } from '../../../../engine/cards/pictures/faces.ts';
import { longerSide, type Pixels } from '../../../../engine/cards/pictures/pixels.ts';
import { loadWeights, rgbOf } from './tensorflow.ts';

const loading = loadWeights(weightsUrl).then((weights) => {
  const detector = new TinyFaceDetector();
  detector.loadFromWeightMap(tf.io.decodeWeights(weights, manifest[0].weights));
  return detector;
});

export async function detectFaces(pixels: Pixels, least: number): Promise<Detection[]> {
  const detector = await loading;
  const tensor = rgbOf(pixels);
  const found = await detector
    .detect(new NetInput([tensor]), { inputSize: longerSide(pixels), scoreThreshold: least })
    .finally(() => tensor.dispose());
  return found.map(({ score, box }) => ({ score, x: box.x, y: box.y, width: box.width, height: box.height }));
}
