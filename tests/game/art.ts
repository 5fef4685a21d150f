// The looks of the test game, drawn here from nothing. Each paints in board units: a tile is 1 across.
// They differ in what tells the grades apart: colour and ornament (meadow), mostly brightness (cavern), and
// only fine marks (dunes). No two tiles are quite alike, as light and grain vary across the board.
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

/** Drawn after the reader's thresholds were set, and kept out of their tuning: the benchmark's stranger. */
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

export const LOOKS = { meadow, cavern, dunes, glacier };
