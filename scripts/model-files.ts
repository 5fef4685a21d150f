// The model that finds a photo's subject comes from a package, and enters a build as any imported file does.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const MODEL = /\/u2netp\.onnx\?url$/;
/** Of the file whose MD5 danielgatis/rembg publishes as 8e83ca70e441ab06c318d82300c84806. */
const MODEL_SHA256 = '309c8469258dda742793dce0ebea8e6dd393174f89934733ecc8b14c76f4ddd8';

/** Fails a build whose model is not the known one. Workers need it, since only a worker imports the model. */
export function checkModel(): Plugin {
  return {
    name: 'check-model',
    enforce: 'pre',
    load(id) {
      if (!MODEL.test(id)) return;
      const file = id.replace('?url', '');
      const checksum = createHash('sha256').update(readFileSync(file)).digest('hex');
      if (checksum !== MODEL_SHA256) this.error(`${file} is not U²-Net-P: its SHA-256 is ${checksum}`);
    },
  };
}

/** The licences of the models, their runtimes and the HEIC decoder, by their paths in a build. */
export function modelLicences(): Record<string, string> {
  const read = (path: string): string => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
  const { version } = JSON.parse(read('node_modules/libheif-js/package.json'));
  return {
    'licenses/model.txt': read('assets/model/LICENSE.txt'),
    'licenses/onnx-runtime-notices.txt': read('assets/model/runtime-notices.txt'),
    'licenses/face-detector.txt': [
      'The model tiny_face_detector_model and the code that runs it are from @vladmandic/face-api:',
      read('node_modules/@vladmandic/face-api/LICENSE'),
      'That code and tfjs-backend-wasm-simd hold TensorFlow.js, Copyright Google LLC, under this licence:',
      read('assets/model/LICENSE.txt').replace(/^.*?(?= +Apache License\n)/s, ''),
      'The latter also holds XNNPACK, whose licence is in onnx-runtime-notices.txt.',
    ].join('\n\n'),
    'licenses/heic-decoder.txt': [
      `The file named libheif-bundle is libheif and libde265, as built by libheif-js ${version}.`,
      'It can be replaced by another build with the same interface. The sources are at',
      'github.com/strukturag/libheif, github.com/strukturag/libde265 and github.com/catdad-experiments/libheif-js.',
      '',
      read('node_modules/libheif-js/libheif-wasm/LICENSE'),
    ].join('\n'),
  };
}
