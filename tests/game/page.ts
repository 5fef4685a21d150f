// Runs in the browser: plays the test game on a canvas, and shows it as a cloud-gaming page or a client would.
// Tests steer it through `window.game`.
import { tileAt, toScreen } from '../../engine/board/reading/alignment.ts';
import { centresOf } from '../../engine/board/reading/tiling.ts';
import { TestGame } from '../support/test-game.ts';
import { LOOKS } from './art.ts';
import { paint, trueAlignment } from './paint.ts';

const [WIDTH, HEIGHT] = [960, 540];
const FRAME_MS = 100;

const query = new URLSearchParams(location.search);
const game = new TestGame({ look: query.get('look') ?? 'meadow', black: query.has('black') });
const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
const context = canvas.getContext('2d', { alpha: false });
const screen = { video: streamOf, canvas: () => canvas, webgl: webglScreen, picture: () => new Image() }[
  query.get('as') ?? 'video'
]();
const isStill = screen instanceof HTMLImageElement;
const stage = document.querySelector('#stage');
const input = [];
let drawn = '';

function streamOf() {
  const srcObject = canvas.captureStream();
  return Object.assign(document.createElement('video'), { srcObject, autoplay: true, muted: true });
}

/** Between its frames, a script reads nothing from such a canvas. */
function webglScreen() {
  const shown = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const gl = shown.getContext('webgl2', { antialias: false });
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, gl.createFramebuffer());
  shown.redraw = () => {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    const texture = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.blitFramebuffer(0, 0, WIDTH, HEIGHT, 0, HEIGHT, WIDTH, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  };
  return shown;
}

function enter(...floor) {
  game.enter(...floor);
  draw();
}

function draw() {
  const scene = { ...game.scene(), black: game.settings.black };
  // Painting is slow without a graphics card, so an unchanged scene is only sent again.
  if (JSON.stringify(scene) === drawn) return context.drawImage(canvas, 0, 0, 1, 1, 0, 0, 1, 1);
  drawn = JSON.stringify(scene);
  paint(context, { ...scene, art: LOOKS[scene.look] });
  context.resetTransform();
  if (scene.black) context.clearRect(0, 0, WIDTH, HEIGHT);
  if (isStill) screen.src = canvas.toDataURL();
  screen.redraw?.();
}

/** Where the picture lies inside its letterbox, in client coordinates. */
function pictureBox() {
  const { x, y, width, height } = screen.getBoundingClientRect();
  const scale = Math.min(width / WIDTH, height / HEIGHT);
  const size = { width: scale * WIDTH, height: scale * HEIGHT };
  return { x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, ...size };
}

const tileUnder = (event) => tileAt(game.tiling, trueAlignment(game.tiling), pictureBox(), event);

// The game acts on the press, as most do.
screen.addEventListener('pointerdown', (event) => {
  const tile = tileUnder(event);
  if (event.button === 0 && tile !== undefined && !isStill) game.hit(tile);
});
screen.addEventListener('click', (event) => {
  // A click on a bare fullscreen video would pause it.
  event.preventDefault();
  input.push({ type: 'click', tile: tileUnder(event) });
});
// A stream from a desktop has the pointer in its picture.
if (query.has('pointer')) {
  screen.addEventListener('pointermove', (event) => {
    const { x, y, width, height } = pictureBox();
    game.settings.pointer = { x: (event.x - x) / width, y: (event.y - y) / height };
  });
}
addEventListener('keydown', ({ key }) => input.push({ type: 'key', key }));
document.querySelector('#fill-stage').onclick = () => stage.requestFullscreen();
document.querySelector('#fill-screen').onclick = () => screen.requestFullscreen();
document.querySelector('#next').onclick = () => enter(game.number + 1, game.seed + 1);

stage.append(screen);
enter(Number(query.get('floor') ?? 9), Number(query.get('seed') ?? 1));
setInterval(draw, FRAME_MS);
await (screen.play?.() ?? screen.decode?.());

window.game = {
  enter,
  hit: (tile) => game.hit(tile),
  set: (change) => void Object.assign(game.settings, change),
  centres: () =>
    centresOf(game.tiling).map((centre) => toScreen(trueAlignment(game.tiling), pictureBox(), centre)),
  state: () => ({ ...game.state(), showsDialog: Boolean(game.scene().notice), input }),
};
