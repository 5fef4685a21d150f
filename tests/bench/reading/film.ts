// Runs in the browser: paints scenes, passes them through a real video codec, and cuts the board out of each.
import { cutOutBoard } from '../../../services/board/reading/cut-out-board.ts';
import { LOOKS } from '../../game/art.ts';
import { paint, trueAlignment } from '../../game/paint.ts';

const FRAME_RATE = 30;
/** Each scene is a hard cut, and is read on its second frame, long before the codec has caught up. */
const FRAMES_A_SCENE = 2;

globalThis.film = async ({ look, tiling, scenes, stream: { codec, width, height, bitrate } }) => {
  const shots = [];
  const decoder = new VideoDecoder({
    output(image) {
      const index = (image.timestamp * FRAME_RATE) / 1e6;
      if (Math.round(index) % FRAMES_A_SCENE === FRAMES_A_SCENE - 1)
        shoot(image, Math.floor(index / FRAMES_A_SCENE));
      image.close();
    },
    error: reportError,
  });
  const shoot = (image, scene) => {
    const truth = trueAlignment(tiling);
    const { x, y } = scenes[scene].misalignment;
    const alignment = { ...truth, x: truth.x + x / width, y: truth.y + y / height };
    const cutBoard = cutOutBoard({ image, width, height }, tiling, alignment);
    shots[scene] = { ...cutBoard, rgb: cutBoard.rgb.toBase64() };
  };
  const encoder = new VideoEncoder({
    output(chunk, { decoderConfig }) {
      if (decoderConfig) decoder.configure(decoderConfig);
      decoder.decode(chunk);
    },
    error: reportError,
  });
  encoder.configure({ codec, width, height, bitrate, framerate: FRAME_RATE, latencyMode: 'realtime' });

  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { alpha: false });
  for (const [index, scene] of scenes.entries()) {
    paint(context, { ...scene, art: LOOKS[look], tiling, time: index });
    for (let repeat = 0; repeat < FRAMES_A_SCENE; repeat++) {
      const timestamp = Math.round(((index * FRAMES_A_SCENE + repeat) * 1e6) / FRAME_RATE);
      const image = new VideoFrame(canvas, { timestamp, duration: 1e6 / FRAME_RATE });
      encoder.encode(image);
      image.close();
    }
    while (encoder.encodeQueueSize > 0) await new Promise((resume) => setTimeout(resume));
  }
  await encoder.flush();
  await decoder.flush();
  encoder.close();
  decoder.close();
  return shots;
};
