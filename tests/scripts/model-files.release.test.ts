import { readFileSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs-core';
import '@tensorflow/tfjs-backend-wasm';
import { env, InferenceSession, Tensor } from 'onnxruntime-web';
import { expect, test } from 'vitest';
import { layersOf, MODEL_FILE } from '../../scripts/model-files.ts';
import { runU2Net } from '../../services/cards/pictures/cuts/u2-net.ts';
import { pixelsOf, portrait } from '../support/pictures.ts';

const model = new Uint8Array(readFileSync(MODEL_FILE));

test('the layers of the model give the mask that ONNX Runtime gets from its file', async () => {
  await tf.setBackend('wasm');
  const { data } = pixelsOf(portrait(320, 320));
  const photo = tf.tensor3d(
    [...data].filter((_, at) => at % 4 < 3),
    [320, 320, 3],
  );
  const mask = runU2Net(tf, { file: model.buffer, layers: layersOf(model) }, photo).dataSync();

  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(model);
  const normalised = tf.div(tf.sub(photo, [123.675, 116.28, 103.53]), [58.395, 57.12, 57.375]);
  const input = new Tensor(tf.transpose(normalised, [2, 0, 1]).dataSync(), [1, 3, 320, 320]);
  const expected = (await session.run({ [session.inputNames[0]]: input }))[session.outputNames[2]].data;
  expect(new Set(mask.map(Math.round)).size).toBe(2);
  expect(mask.filter((value, at) => !(Math.abs(value - expected[at]) < 0.001))).toHaveLength(0);
});

test('a model with one bit changed is refused', () => {
  expect(() => layersOf(model.with(1000, model[1000] ^ 1))).toThrow('is not U²-Net-P');
});
