// The looks that the drawn Battleship can have. A tile is 1 wide, with its centre at the origin.
import { range } from '../../../../engine/shared/numbers.ts';
import { createRandom } from '../../../../engine/shared/random.ts';

export function fill(pen, colour, size = 1) {
  pen.fillStyle = colour;
  pen.fillRect(-size / 2, -size / 2, size, size);
}

function disc(pen, colour, radius, x = 0, y = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 7);
  pen.fill();
}

export function lines(pen, colour, width, ...strokes) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round' });
  pen.beginPath();
  for (const [x, y, toX, toY] of strokes) {
    pen.moveTo(x, y);
    pen.lineTo(toX, toY);
  }
  pen.stroke();
}

const cross = (pen, colour) => lines(pen, colour, 0.08, [-0.2, -0.2, 0.2, 0.2], [0.2, -0.2, -0.2, 0.2]);

export const COVERS = {
  flat() {},
  checked: (pen, tile) => (tile + Math.floor(tile / 10)) % 2 && fill(pen, '#6fa5cf'),
  waves(pen) {
    for (const at of range(5)) lines(pen, '#000', 0.08, [-0.4, 0.16 * at - 0.4, 0.4, 0.16 * at - 0.2]);
  },
  framed(pen) {
    lines(pen, '#fff8', 0.12, [-0.4, 0.4, -0.4, -0.4], [-0.4, -0.4, 0.4, -0.4]);
    lines(pen, '#0008', 0.12, [-0.4, 0.4, 0.4, 0.4], [0.4, 0.4, 0.4, -0.4]);
  },
  named(pen, tile) {
    const random = createRandom(tile);
    for (const at of range(4))
      lines(pen, '#27415c', 0.05, [
        0.1 * at - 0.2,
        0.2 * random() - 0.2,
        0.2 * random() + 0.1 * at - 0.3,
        0.15,
      ]);
  },
};

export const BACKDROPS = {
  picture(pen) {
    const random = createRandom(3);
    for (const _ of range(60))
      disc(
        pen,
        `hsl(${170 + 90 * random()} 45% ${25 + 40 * random()}%)`,
        0.3 + 1.2 * random(),
        9 * random(),
        9 * random(),
      );
  },
  gradient(pen) {
    const depth = pen.createLinearGradient(0, 0, 3, 10);
    depth.addColorStop(0, '#9cf');
    depth.addColorStop(1, '#135');
    fill(pen, depth, 30);
  },
  water(pen, beat) {
    for (const at of range(45))
      lines(pen, '#dff', 0.07, [-1, 0.45 * at - 6 + 0.06 * (beat % 5), 10, 0.45 * at - 2]);
  },
  /** Its foam sways in one place, so that a little of it always stands. */
  swell(pen, beat) {
    for (const at of range(21))
      lines(pen, '#dff', 0.08, [-1, 0.7 * at - 5 + 0.04 * Math.sin(beat + at), 10, 0.7 * at - 1]);
  },
};

export const MISSES = {
  flat: (pen) => fill(pen, '#e8ecef'),
  dot: (pen) => disc(pen, '#222', 0.07),
  cross: (pen) => cross(pen, '#fff'),
  foam: (pen) => cross(pen, '#dff'),
  peg: (pen) => disc(pen, '#dff', 0.16),
  mist: (pen) => fill(pen, '#dff6'),
  shade: (pen) => fill(pen, '#0003'),
  faint: (pen) => fill(pen, '#84c6e0'),
  ripple: (pen, beat) => disc(pen, '#fffc', 0.1 + 0.06 * (beat % 4)),
  speck: (pen, beat) => disc(pen, '#111', 0.05, 0.03 * (beat % 3) - 0.03, 0.03 * (beat % 2)),
  crossOut(pen) {
    fill(pen, '#fff');
    lines(pen, '#111', 0.04, [-0.2, -0.2, 0.2, 0.2], [0.2, -0.2, -0.2, 0.2]);
  },
  calm(pen) {
    fill(pen, '#8fc1e3');
    cross(pen, '#a01030');
  },
  offCentre: (pen) => disc(pen, '#111', 0.08, -0.18, -0.18),
};

export const WRECKS = {
  dark: '#2a2630',
  last: '#2a2630',
  shaded: '#a02818',
  faint: '#c41e14',
  slight: '#d84a2f',
  small: '#b020c0',
  likeCover: '#7a9cc8',
};
export const HOVERS = { solid: '#4fd1c5', pale: '#d4e2ec', likeMiss: '#e2e8ee', likeShade: '#76a0ba' };

export const DIALOGS = {
  most(pen, isPaused) {
    lines(pen, '#f6f1e4', 11, [4, 5, 4, 5.1]);
    lines(pen, '#000', 0.3, isPaused ? [1, 3, 8, 3] : [1, 6, 8, 6]);
  },
  tile(pen) {
    lines(pen, '#30343c', 6, [3, 4, 5, 4]);
    // Its emblem, in nearly the colour of a miss, lies on one tile.
    pen.translate(3, 4);
    fill(pen, '#fff');
    pen.translate(-3, -4);
  },
  sea(pen) {
    fill(pen, '#8fc1e3', 40);
    lines(pen, '#000', 0.3, [2, 2, 6, 2]);
    // Its button has the colour of a miss.
    pen.translate(4, 6);
    fill(pen, '#e8ecef');
    pen.translate(-4, -6);
  },
  /** Its corner has the colour of a hit, and only holes join that tile to the rest. */
  small(pen) {
    pen.translate(7, 7);
    fill(pen, '#30343c', 3);
    pen.translate(-1, -1);
    fill(pen, '#d8402f');
    pen.translate(-6, -6);
  },
  corner(pen) {
    lines(pen, '#30343c', 3, [9, 7, 9, 9]);
    // Its button has the colour of a dimmed miss.
    pen.translate(9, 8);
    fill(pen, '#6c6e70');
    pen.translate(-9, -8);
  },
};

function arrow(pen, x = 0, y = 0) {
  pen.translate(x, y);
  lines(pen, '#000', 0.16, [0.05, 0.05, 0.05, 0.45], [0.05, 0.05, 0.28, 0.33]);
  lines(pen, '#fff', 0.1, [0.05, 0.05, 0.05, 0.45], [0.05, 0.05, 0.28, 0.33]);
}

export const CURSORS = {
  beside: (pen) => arrow(pen),
  over: (pen) => lines(pen, '#fff', 0.24, [0, 0, 0.08, 0.26]),
  anywhere: (pen, tile) => arrow(pen, 0.07 * (tile % 4) - 0.2, 0.08 * (tile % 3) - 0.2),
  hand(pen, tile) {
    const random = createRandom(tile);
    pen.translate(0.6 * random() - 0.35, 0.6 * random() - 0.35);
    for (const [colour, outline] of [
      ['#000', 0.05],
      ['#fff', 0],
    ]) {
      lines(pen, colour, 0.06 + outline, [0, 0.03, 0, 0.3]);
      lines(pen, colour, 0.3 + outline, [0.08, 0.35, 0.12, 0.42]);
    }
  },
  sight(pen, tile) {
    pen.translate(0.04 * (tile % 4) - 0.06, 0.04 * (tile % 3) - 0.04);
    lines(
      pen,
      '#000',
      0.06,
      [-0.45, 0, -0.25, 0],
      [0.25, 0, 0.45, 0],
      [0, -0.45, 0, -0.25],
      [0, 0.25, 0, 0.45],
    );
    pen.beginPath();
    pen.arc(0, 0, 0.33, 0, 7);
    pen.stroke();
  },
};

export const HITS = {
  flat: (pen) => fill(pen, '#d8402f'),
  cross: (pen) => cross(pen, '#e02020'),
  flame(pen, beat) {
    disc(pen, '#e8541e', 0.26 + 0.03 * (beat % 3), 0, 0.05);
    disc(pen, '#ffd23f', 0.12 + 0.02 * (beat % 2), 0.04 * (beat % 3) - 0.04, 0.1);
  },
};
