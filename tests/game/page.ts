// Runs in the browser: plays the practice game on a canvas, and shows it as a cloud-gaming page would.
// Tests steer it through `window.game`.
import { tileAt, toScreen } from '../../engine/board/reading/alignment.ts';
import { centresOf } from '../../engine/board/reading/tiling.ts';
import { LOOKS } from './art.ts';
import { paint, trueAlignment } from './paint.ts';
import { demoFloor, sceneOf, STELLA_TILING as tiling } from './scenes.ts';

const [WIDTH, HEIGHT] = [960, 540];
const FRAME_MS = 100;
const BURST_MS = 500;
const MENU = { x: 0.3, y: 0.3, width: 0.4, height: 0.4 };

const query = new URLSearchParams(location.search);
const settings = { look: query.get('look') ?? 'meadow', menu: false, black: false, brightness: 1 };
const alignment = trueAlignment(tiling);
const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const context = canvas.getContext('2d', { alpha: false });
const screen = { video: streamOf, canvas: () => canvas, picture: () => new Image() }[
  query.get('as') ?? 'video'
]();
const stage = document.querySelector('#stage');
const input = [];
let floor = null;
let drawn = '';

function streamOf() {
  const srcObject = canvas.captureStream();
  return Object.assign(document.createElement('video'), { srcObject, autoplay: true, muted: true });
}

function enter(number, seed = 1, skills = []) {
  floor = { number, seed, simulation: demoFloor(number, seed, skills), struck: [] };
  draw();
}

function hit(tile) {
  const { simulation, struck } = floor;
  const before = sceneOf(simulation).faces;
  if (simulation.position().hits[tile] > 0) simulation.hit(tile);
  sceneOf(simulation).faces.forEach((face, each) => {
    if (face !== before[each]) struck[each] = performance.now();
  });
}

function draw() {
  const still = screen instanceof HTMLImageElement;
  const bursts = floor.struck.map((since) => (still ? 0 : (performance.now() - since) / BURST_MS));
  const scene = {
    ...sceneOf(floor.simulation),
    ...settings,
    seed: floor.seed,
    bursts: bursts.map((progress) => (progress < 1 ? progress : 0)),
  };
  // Painting is slow without a graphics card, so an unchanged scene is only sent again.
  if (JSON.stringify(scene) === drawn) return context.drawImage(canvas, 0, 0, 1, 1, 0, 0, 1, 1);
  drawn = JSON.stringify(scene);
  paint(context, { ...scene, tiling, art: LOOKS[settings.look], menu: settings.menu && MENU });
  context.resetTransform();
  if (settings.black) context.clearRect(0, 0, WIDTH, HEIGHT);
  if (still) screen.src = canvas.toDataURL();
}

/** Where the picture lies inside its letterbox, in client coordinates. */
function pictureBox() {
  const { x, y, width, height } = screen.getBoundingClientRect();
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  const size = { width: scale * WIDTH, height: scale * HEIGHT };
  return { x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, ...size };
}

screen.addEventListener('click', (event) => {
  // A click on a bare fullscreen video would pause it.
  event.preventDefault();
  const tile = tileAt(tiling, alignment, pictureBox(), event);
  input.push({ type: 'click', tile });
  if (tile !== undefined && !settings.menu) hit(tile);
});
addEventListener('keydown', ({ key }) => input.push({ type: 'key', key }));
document.querySelector('#fill-stage').onclick = () => stage.requestFullscreen();
document.querySelector('#fill-screen').onclick = () => screen.requestFullscreen();
document.querySelector('#next').onclick = () => enter(floor.number + 1, floor.seed + 1);

stage.append(screen);
enter(Number(query.get('floor') ?? 9), Number(query.get('seed') ?? 1));
setInterval(draw, FRAME_MS);
await (screen.play?.() ?? screen.decode?.());

window.game = {
  enter,
  hit,
  set: (change) => void Object.assign(settings, change),
  centres: () => centresOf(tiling).map((centre) => toScreen(alignment, pictureBox(), centre)),
  state: () => {
    const { simulation } = floor;
    return { ...sceneOf(simulation), shovels: simulation.shovels, finished: simulation.finished, input };
  },
};
