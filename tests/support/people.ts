// Drawn people, shaded enough for the face detector to find them.
import { disc, portrait, withGrain } from './pictures.ts';

function oval(context, colour, x, y, halfWidth, halfHeight) {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, halfWidth, halfHeight, 0, 0, 2 * Math.PI);
  context.fill();
}

/** In units of a hundredth of the face's height, about its centre. */
function paintPerson(context, shirt) {
  oval(context, shirt, 0, 330, 105, 270);
  oval(context, '#b98062', 0, 55, 22, 30);
  oval(context, '#38241a', 0, -24, 50, 54);
  const skin = context.createRadialGradient(0, -5, 5, 0, 0, 65);
  skin.addColorStop(0, '#ecbc9c');
  skin.addColorStop(1, '#b67c5c');
  oval(context, skin, 0, -2, 42, 55);
  for (const x of [-17, 17]) {
    context.filter = 'blur(3px)';
    oval(context, '#a9745a', x, -13, 13, 8);
    context.filter = 'none';
    oval(context, '#4a3022', x, -23, 12, 2.5);
    oval(context, '#eee4dc', x, -12, 8, 3.5);
    disc(context, '#2a1a12', x, -12, 4);
    oval(context, '#7a4a38', x / 3, 12, 3.5, 2);
  }
  oval(context, '#a04848', 0, 29, 16, 6);
  oval(context, '#f4eee8', 0, 27.5, 12, 2.5);
}

/** A photo of 1200 by 900 pixels, of people who stand in a meadow. Each has a `shirt`, and a face of `size` at x and y. */
export function peoplePhoto(...people) {
  const canvas = portrait(1200, 900, { places: [] });
  const context = canvas.getContext('2d');
  for (const { x, y, size, shirt } of people) {
    context.setTransform(size / 100, 0, 0, size / 100, x, y);
    paintPerson(context, shirt);
  }
  context.resetTransform();
  return withGrain(canvas, 6);
}
