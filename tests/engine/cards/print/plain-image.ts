import { createCanvas } from '@napi-rs/canvas';

export function plainImage(format, colour, width, height = width) {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.fillStyle = colour;
  context.fillRect(0, 0, width, height);
  return new Uint8Array(canvas.toBuffer(`image/${format}`));
}
