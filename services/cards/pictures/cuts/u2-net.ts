// U²-Net (Qin and others, 2020) is a U of stages, each a small U of convolutions. A U halves its picture on the way
// down, and on the way up joins each level with what it saw there before. Every stage on the way up was trained to
// give the mask. The last takes over a third of the time and only sharpens the edge, as `subjectOf` does too, so the
// answer is taken from the one before it. The cost is linear in the pixels.
import type * as TensorFlow from '@tensorflow/tfjs-core';
import type { Tensor3D, Tensor4D } from '@tensorflow/tfjs-core';

/** A convolution of the ONNX file. */
export interface Layer {
  readonly shape: [outputs: number, inputs: number, height: number, width: number];
  readonly dilation: number;
  /** Where their floats begin in the file. */
  readonly filterAt: number;
  readonly biasAt: number;
}

interface Weights {
  readonly file: ArrayBuffer;
  /** In the order in which they run. */
  readonly layers: readonly Layer[];
}

/** How many levels each stage on the way down has, and its twin on the way up. */
const STAGE_LEVELS = [6, 5, 4, 3, 3, 3];
/** From this stage on the picture is too small to halve, and the convolutions are dilated instead. */
const FIRST_DILATED_STAGE = 4;
/** The one that makes a mask of the last stage but one, which the file calls side2. */
const MASK_LAYER = 113;
/** Of red, green and blue in the photos that it was trained on. */
const MEANS = [0.485, 0.456, 0.406];
const DEVIATIONS = [0.229, 0.224, 0.225];

/** How likely each pixel is to belong to the subject. The photo's sides are multiples of 32. Call it within `tidy`. */
export function runU2Net(tf: typeof TensorFlow, { file, layers }: Weights, photo: Tensor3D): Tensor3D {
  let next = 0;
  const floatsAt = (start: number, count: number): Float32Array =>
    new Float32Array(file.slice(start, start + 4 * count));
  const halved = (picture: Tensor3D): Tensor3D => tf.maxPool(picture, 2, 2, 'same');
  const enlarged = (picture: Tensor3D, { shape: [height, width] }: Tensor3D): Tensor3D =>
    tf.image.resizeBilinear(picture, [height, width], false, true);

  /** The channels of both. `tf.concat` would copy them out of the runtime's memory, and leave 45 MB of garbage a photo. */
  function joined(below: Tensor3D, seen: Tensor3D): Tensor3D {
    const channels = seen.shape[2];
    const padded = (picture: Tensor3D, before: number): Tensor3D =>
      tf.pad(picture, [
        [0, 0],
        [0, 0],
        [before, channels - before],
      ]);
    return tf.tidy(() => tf.add(padded(enlarged(below, seen), 0), padded(seen, channels)));
  }

  function convolve(x: Tensor3D, layer = layers[next++], activation: 'relu' | 'linear' = 'relu'): Tensor3D {
    const { shape, dilation: dilations, filterAt, biasAt } = layer;
    return tf.tidy(() => {
      const stored = tf.tensor4d(floatsAt(filterAt, tf.util.sizeFromShape(shape)), shape);
      const filter = tf.transpose<Tensor4D>(stored, [2, 3, 1, 0]);
      const bias = tf.tensor1d(floatsAt(biasAt, shape[0]));
      return tf.fused.conv2d({ x, filter, bias, dilations, activation, strides: 1, pad: 'same' });
    });
  }

  function stage(index: number, input: Tensor3D): Tensor3D {
    function level(depth: number, above: Tensor3D): Tensor3D {
      const seen = convolve(above);
      const isLowest = depth === STAGE_LEVELS[index];
      const below = isLowest
        ? convolve(seen)
        : level(depth + 1, index < FIRST_DILATED_STAGE ? halved(seen) : seen);
      return convolve(joined(below, seen));
    }
    return tf.tidy(() => {
      const entry = convolve(input);
      return tf.add(
        tf.tidy(() => level(1, entry)),
        entry,
      );
    });
  }

  function stagesFrom(index: number, input: Tensor3D): Tensor3D {
    const seen = stage(index, input);
    if (index === STAGE_LEVELS.length - 1) return seen;
    return stage(index, joined(stagesFrom(index + 1, halved(seen)), seen));
  }

  const first = tf.tidy(() => halved(stage(0, tf.div(tf.sub(tf.div(photo, 255), MEANS), DEVIATIONS))));
  return tf.sigmoid(enlarged(convolve(stagesFrom(1, first), layers[MASK_LAYER], 'linear'), photo));
}
