// The looks of the test game, drawn here from nothing. Each paints in board units: a tile is 1 across.
// They differ in what tells the grades apart: colour and ornament (meadow), mostly brightness (cavern), and
// only fine marks (dunes). No two tiles are quite alike, as light and grain vary across the board. `stella` and
// `archive` have the traits that are known of Stella Sora's and Blue Archive's screens, and none of their art.
import { blot, disc, gradient, grain, stroke, tile } from './brush.ts';

const CRACK = [-0.3, -0.22, -0.08, -0.05, -0.14, 0.1, 0.06, 0.16, 0.2, 0.33];
const BRANCH = [-0.08, -0.05, 0.12, -0.12, 0.3, -0.06];

const meadow = {
  sky: ['#8fd0e8', '#4c8f52'],
  bed: '#3a2c1c',
  menu: '#f4ecd8',
  treasures: ['#f5c542', '#e8618c', '#5ad1e6'],
  ground(pen, random) {
    tile(pen, 0.94, gradient(pen, '#5a3f26', '#74532f'));
    grain(pen, random, 14, 0.025, '#8d6c44');
  },
  cover(pen, face, random) {
    const [top, bottom] = { fragile: ['#c5dd7c', '#9fc060'], 1: ['#7cc456', '#4f9a3c'] }[face] ?? [
      '#a9adb3',
      '#7c8189',
    ];
    tile(pen, 0.94, gradient(pen, top, bottom), '#2f4a22');
    grain(pen, random, 10, 0.02, '#ffffff30');
    if (face === 'fragile') for (const line of [CRACK, BRANCH]) stroke(pen, line, 0.035, '#4d5a26');
    if (face >= 2) tile(pen, 0.55, '#c3c7cd', '#666b73');
    if (face >= 3) for (const x of [-0.2, 0.2]) stroke(pen, [x, -0.38, x, 0.38], 0.09, '#41454f');
  },
};

const cavern = {
  sky: ['#0c1024', '#231a3e'],
  bed: '#090b18',
  menu: '#171a30',
  treasures: ['#ffb347', '#7dffb0', '#ff7ad9'],
  ground(pen, random) {
    tile(pen, 0.92, '#161a2e', '#2b3152');
    grain(pen, random, 8, 0.03, '#232946');
  },
  cover(pen, face, random) {
    const light = { fragile: 66, 1: 52, 2: 39, 3: 29 }[face] ?? 22;
    tile(pen, 0.92, gradient(pen, `hsl(228 55% ${light + 7}%)`, `hsl(238 50% ${light - 5}%)`), '#9db4ff');
    stroke(pen, [-0.25, 0.05, -0.05, -0.27], 0.05, '#ffffff50');
    grain(pen, random, 3, 0.018, '#ffffffb0');
    if (face === 'fragile') stroke(pen, CRACK, 0.025, '#eaf0ff');
    for (let ring = 1; ring < face; ring++) tile(pen, 0.8 - 0.22 * ring, '#0000', '#8fa2f0');
  },
};

const dunes = {
  sky: ['#f3d9a4', '#d9a866'],
  bed: '#b98d55',
  menu: '#5b3d24',
  treasures: ['#2f8f83', '#b23a48', '#f7f3e8'],
  ground(pen, random) {
    tile(pen, 1.01, '#b98d55');
    for (let patch = 0; patch < 3; patch++) blot(pen, random, 0.16, '#a87c4640');
    grain(pen, random, 20, 0.015, '#8a6436');
  },
  cover(pen, face, random) {
    tile(pen, 0.95, gradient(pen, '#ecd3a0', '#dcbc82'), '#a17a45');
    grain(pen, random, 24, 0.012, '#b8965e');
    if (face === 'fragile') for (const line of [CRACK, BRANCH]) stroke(pen, line, 0.03, '#7d5a2e');
    for (let stud = 0; face > 1 && stud < face; stud++)
      disc(pen, 0.24 * (stud - (face - 1) / 2), 0, 0.085, '#7d5a2e');
  },
};

const glacier = {
  sky: ['#dfeaf5', '#9db8d4'],
  bed: '#55708f',
  menu: '#28364d',
  treasures: ['#d9822b', '#8e5bd0', '#3aa56b'],
  ground(pen, random) {
    tile(pen, 0.96, gradient(pen, '#2f6690', '#3f83ad'));
    for (const y of [-0.2, 0, 0.2]) {
      const x = 0.3 * (random() - 0.5);
      stroke(pen, [x - 0.12, y, x, y - 0.04, x + 0.12, y], 0.02, '#ffffff45');
    }
  },
  cover(pen, face, random) {
    const [top, bottom] = face === 'fragile' ? ['#c9e4f2', '#a5cde4'] : ['#f4f9fd', '#cfe2f2'];
    tile(pen, 0.93, gradient(pen, top, bottom), '#ffffff');
    for (let drift = 0; drift < 4; drift++) blot(pen, random, 0.12, '#9fc0dd30');
    if (face === 'fragile') stroke(pen, BRANCH, 0.03, '#4f86ad');
    if (face > 1) tile(pen, 0.6, '#b5d0e8', '#7fa6c9');
    if (face > 2) disc(pen, 0, 0, 0.13, '#6f98bf');
  },
};

/** Each grade is one sprite, and a broken tile shows the scenery behind the board. */
const stella = {
  sky: ['#27305e', '#6b5a8e'],
  menu: '#eef1fa',
  treasures: ['#f7c948', '#ef6f9b', '#62d9c8'],
  scenery(pen, { x, y, width, height }, random) {
    const { context } = pen;
    const fill = context.createLinearGradient(x, y, x + width, y + height);
    fill.addColorStop(0, '#6d5642');
    fill.addColorStop(1, '#43384a');
    context.fillStyle = fill;
    context.fillRect(x - 0.4, y - 0.4, width + 0.8, height + 0.8);
    for (let stone = 0; stone < 3 * width * height; stone++) {
      const colour = stone % 2 ? '#ffffff12' : '#00000018';
      disc(pen, x + width * random(), y + height * random(), 0.08 + 0.3 * random(), colour);
    }
  },
  ground() {},
  cover(pen, face) {
    const [top, bottom] = {
      fragile: ['#f0dfb8', '#dcc391'],
      1: ['#e6c88f', '#c9a468'],
      2: ['#b4bccb', '#8b94a8'],
    }[face] ?? ['#7f86b8', '#585e91'];
    tile(pen, 0.93, gradient(pen, top, bottom), '#fff8');
    tile(pen, 0.7, '#0000', '#0002');
    if (face === 'fragile') for (const line of [CRACK, BRANCH]) stroke(pen, line, 0.035, '#7a6038');
    if (face > 1) stroke(pen, [0, -0.2, 0.17, 0, 0, 0.2, -0.17, 0, 0, -0.2], 0.05, '#f4f6ff');
    if (face > 2) disc(pen, 0, 0, 0.07, '#ffd866');
  },
};

/** Covers of several colours on one board, textured ground, and items that are one picture across their tiles. */
const archive = {
  sky: ['#e4f1fb', '#b9d6ee'],
  bed: '#8a97a8',
  menu: '#ffffff',
  treasures: ['#e2574c', '#3f7fd9', '#46a86b'],
  ground(pen, random) {
    tile(pen, 0.98, '#d8c9ae');
    for (const y of [-0.3, -0.1, 0.1, 0.3]) stroke(pen, [-0.45, y, 0.45, y], 0.025, '#c2b090');
    grain(pen, random, 12, 0.02, '#b3a07e');
  },
  cover(pen, _, random) {
    const hue = [205, 340, 48, 150][Math.floor(4 * random())];
    tile(pen, 0.93, gradient(pen, `hsl(${hue} 75% 80%)`, `hsl(${hue} 65% 70%)`), '#ffffff');
    stroke(pen, [0, -0.44, 0, -0.12], 0.14, '#ffffff90');
    stroke(pen, [0.12, 0.28, 0.32, 0.28], 0.05, `hsl(${hue} 40% 50%)`);
  },
  treasure(pen, spots, colour, random) {
    const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - 0.38, Math.min(...ys) - 0.38];
    const [width, height] = [Math.max(...xs) + 0.38 - left, Math.max(...ys) + 0.38 - top];
    const { context } = pen;
    context.beginPath();
    context.roundRect(left, top, width, height, 0.3);
    Object.assign(context, { fillStyle: colour, strokeStyle: '#27303f', lineWidth: 0.05 });
    context.fill();
    context.stroke();
    context.clip();
    stroke(pen, [left, top + 0.7 * height, left + width, top + 0.3 * height], 0.16, '#ffffffb0');
    for (const { x, y } of spots)
      disc(pen, x + 0.5 * random() - 0.25, y + 0.5 * random() - 0.25, 0.13, '#27303f60');
  },
};

export const LOOKS = { meadow, cavern, dunes, glacier, stella, archive };
