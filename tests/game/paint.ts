// Paints one frame of the test game, at any size.
import { boundsOf, centreOf, cornersOf } from '../../engine/board/position/geometry.ts';
import { createRandom } from '../../engine/shared/random.ts';
import { disc, stroke, tile } from './brush.ts';

/** The board is a little wider than regular and off the middle, as a game's may be. */
const STRETCH = 1.05;
const MIDDLE = { x: 0.46, y: 0.53 };
const NOTICE = { x: 0.25, y: 0.36, width: 0.5, height: 0.28 };
const GREY = '#8b8f96';

/** Where the board truly lies in a picture of 16 by 9, in the form of an alignment. */
export function trueAlignment({ look, cells }) {
  const bounds = boundsOf(look, cells);
  const scaleY = Math.min(0.64 / bounds.height, 1.2 / bounds.width);
  const scaleX = (scaleY * STRETCH * 9) / 16;
  return {
    x: MIDDLE.x - scaleX * (bounds.x + bounds.width / 2),
    y: MIDDLE.y - scaleY * (bounds.y + bounds.height / 2),
    scaleX,
    scaleY,
  };
}

/**
 * `faces`: per tile 'empty', 'treasure', 'fragile' or its hits. `treasures`: the tiles of each.
 * `bursts`: per tile, from 0 to 1 while it is being hit. `finished`: the treasures that have turned grey.
 * `flying`: `{ treasure, progress }` for each that is leaving. `marked`: tiles with a skill's glow.
 * `selected`: a tile with a frame and a tick. `notice`: the dialog between floors, which dims the rest.
 * `menu` is a box and `pointer` a point, in fractions of the picture.
 */
export function paint(context, scene) {
  const { art, tiling, time = 0, brightness = 1, menu, notice, pointer } = scene;
  const { width, height } = context.canvas;
  context.setTransform(width, 0, 0, height, 0, 0);
  paintBackdrop(context, art, time);
  const { x, y, scaleX, scaleY } = trueAlignment(tiling);
  context.transform(scaleX, 0, 0, scaleY, x, y);
  paintBoard({ context, corners: cornersOf(tiling.look) }, scene);
  context.setTransform(width, 0, 0, height, 0, 0);
  paintVignette(context);
  if (menu) paintMenu(context, art, menu);
  if (notice) {
    paintBrightness(context, 0.45);
    paintMenu(context, art, NOTICE);
  }
  if (pointer) paintPointer(context, pointer);
  if (brightness !== 1) paintBrightness(context, brightness);
}

function paintBackdrop(context, art, time) {
  const sky = context.createLinearGradient(0, 0, 0, 1);
  sky.addColorStop(0, art.sky[0]);
  sky.addColorStop(1, art.sky[1]);
  context.fillStyle = sky;
  context.fillRect(0, 0, 1, 1);
  // Something always moves beside the board, so that the codec has to share its bits.
  const random = createRandom(1);
  for (let mote = 0; mote < 60; mote++) {
    const x = mote % 2 ? 0.08 * random() : 0.84 + 0.16 * random();
    disc(
      { context },
      x,
      (random() + time * 0.1 * random()) % 1,
      0.02 * random(),
      `${art.treasures[mote % 3]}70`,
    );
  }
}

function paintBoard(pen, scene) {
  const { art, tiling, faces, treasures, seed = 0, selected } = scene;
  const { bursts = [], finished = [], flying = [], marked = [] } = scene;
  const centres = tiling.cells.map((cell) => centreOf(tiling.look, cell));
  const onEachTile = (draw) =>
    centres.forEach(({ x, y }, index) => {
      pen.context.save();
      pen.context.translate(x, y);
      draw(index, createRandom(seed, index));
      pen.context.restore();
    });
  const drawTreasure = (which) => {
    const spots = treasures[which].map((part) => centres[part]);
    const colour = finished.includes(which) ? GREY : art.treasures[(which + seed) % 3];
    (art.treasure ?? paintTreasure)(pen, spots, colour, createRandom(seed, which, 1));
  };
  if (art.scenery) art.scenery(pen, boundsOf(tiling.look, tiling.cells), createRandom(2));
  else onEachTile(() => tile(pen, 1.12, art.bed));
  onEachTile((index, random) => {
    if (faces[index] !== 'empty' && faces[index] !== 'treasure') return art.cover(pen, faces[index], random);
    art.ground(pen, random);
    if (faces[index] === 'empty') return;
    tile(pen, art.treasure || art.scenery ? 1.01 : 0.96, '#0000');
    pen.context.clip();
    pen.context.translate(-centres[index].x, -centres[index].y);
    drawTreasure(treasures.findIndex((tiles) => tiles.includes(index)));
  });
  onEachTile((index, random) => {
    if (marked.includes(index)) paintGlow(pen);
    if (index === selected) paintSelection(pen);
    if (bursts[index] > 0) paintBurst(pen, bursts[index], random);
  });
  for (const { treasure, progress } of flying) {
    pen.context.save();
    pen.context.globalAlpha = 1 - progress ** 2;
    pen.context.translate(4 * progress, -3 * progress);
    drawTreasure(treasure);
    pen.context.restore();
  }
}

function paintGlow(pen) {
  tile(pen, 0.86, '#fff3a030', '#ffe75e');
  stroke(pen, [0.16, -0.3, 0.16, -0.1, 0.16, -0.2, 0.06, -0.2, 0.26, -0.2], 0.04, '#fffbe0');
}

function paintSelection(pen) {
  for (const size of [0.9, 0.95]) tile(pen, size, '#0000', '#ffd21f');
  stroke(pen, [-0.16, 0, -0.04, 0.13, 0.18, -0.14], 0.07, '#2c7a3f');
}

/** An arrow with its tip at the point, as large as a desktop's on a window 720 pixels tall. */
function paintPointer(context, { x, y }) {
  context.save();
  context.transform(1 / 1280, 0, 0, 1 / 720, x, y);
  context.beginPath();
  for (const corner of [
    [0, 0],
    [0, 27],
    [6, 21],
    [11, 32],
    [15, 30],
    [11, 20],
    [19, 20],
  ])
    context.lineTo(...corner);
  context.closePath();
  Object.assign(context, { fillStyle: '#fff', strokeStyle: '#000', lineWidth: 1.5 });
  context.fill();
  context.stroke();
  context.restore();
}

/** One picture across all the treasure's tiles, of which a broken tile shows its part. */
function paintTreasure(pen, spots, colour, random) {
  const path = [...spots, spots[0]].flatMap(({ x, y }, at) => [x + 0.001 * at, y]);
  const girth = 0.35 + 0.35 * random();
  stroke(pen, path, girth + 0.07, '#20140c');
  stroke(pen, path, girth, colour);
  for (const { x, y } of spots) {
    disc(pen, x + 0.2 * (random() - 0.5), y + 0.2 * (random() - 0.5), 0.06 + 0.08 * random(), '#ffffffa0');
  }
}

function paintBurst(pen, progress, random) {
  pen.context.globalAlpha = 1 - progress;
  disc(pen, 0, 0, 0.3 + 0.4 * progress, '#fff6d8');
  for (let shard = 0; shard < 12; shard++) {
    const [angle, reach] = [2 * Math.PI * random(), 0.2 + progress * (0.3 + 0.7 * random())];
    disc(pen, reach * Math.cos(angle), reach * Math.sin(angle), 0.1, shard % 2 ? '#8a6d45' : '#ffffff');
  }
}

function paintVignette(context) {
  const shade = context.createRadialGradient(0.4, 0.4, 0.05, 0.4, 0.4, 0.8);
  shade.addColorStop(0, '#0000');
  shade.addColorStop(1, '#00000038');
  context.fillStyle = shade;
  context.fillRect(0, 0, 1, 1);
}

function paintMenu(context, art, { x, y, width, height }) {
  context.fillStyle = art.menu;
  context.fillRect(x, y, width, height);
  context.fillStyle = '#888';
  context.scale(1 / 1600, 1 / 900);
  context.font = '28px sans-serif';
  for (let line = 0.07; line < height - 0.02; line += 0.08) {
    context.fillText('Paused. Resume, or leave?', 1600 * x + 30, 900 * (y + line), 1600 * width - 60);
  }
  context.scale(1600, 900);
}

function paintBrightness(context, brightness) {
  context.save();
  // Dodging by a grey g divides by 1 − g, so both ways multiply every colour by `brightness`.
  const grey = 255 * (brightness < 1 ? brightness : 1 - 1 / brightness);
  context.globalCompositeOperation = brightness < 1 ? 'multiply' : 'color-dodge';
  context.fillStyle = `rgb(${grey} ${grey} ${grey})`;
  context.fillRect(0, 0, 1, 1);
  context.restore();
}
