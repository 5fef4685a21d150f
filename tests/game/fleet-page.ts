// Runs in the browser: a Battleship made of page elements, with the traits met in public games of that kind.
// Each is a word of the query, and a class of the page:
// - `twin`: the player's own board stands beside the enemy's.
// - `hover`: the tile under the pointer lights up, dug or not.
// - `names`: each tile bears its own name, so no two covers are alike.
// - `ripples`: water moves behind tiles that have no colour of their own.
// - `dims`: after a miss, the board is dimmed for the other side's turn.
// - `shakes`: a hit shakes the board.
// - `repaints`: a sunk ship changes its looks.
// - `surrounds`: the tiles around a sunk ship are marked as misses.
// - `reloads`: a new game reloads the page.
// A dialog ends the game. Tests steer it through `window.game`, as they do the other test game.
import { range } from '../../engine/shared/numbers.ts';

const STYLE = `
  body { margin: 0; padding: 60px 30px 100vh; background: #e9e4d8; font: 14px sans-serif; }
  main { display: flex; gap: 50px; margin-top: 20px; }
  .sea { display: grid; grid-template: repeat(10, 38px) / repeat(10, 38px); border: 3px solid #27415c; }
  .sea > * { border: 1px solid #27415c; background: #8fc1e3; color: #27415c; font-size: 11px; }
  .names .sea > ::before { content: attr(data-name); }
  .ripples .sea { background: repeating-radial-gradient(#2f74d0 0 14px, #6aa5ea 17px, #2f74d0 20px) 0 0 / 97px 83px; }
  .ripples .sea { animation: ripple 3s steps(12) infinite alternate; }
  .ripples .sea > * { border-color: #fffc; background: none; }
  .sea > .ship { background: #77808a; }
  .sea > .empty { background: radial-gradient(#27415c 18%, #0000 22%), #f4f8fb; }
  .sea > .treasure { background: radial-gradient(#ffd23f 30%, #0000 34%), #d8402f; }
  .repaints .sea > .finished { background: #2a2630; }
  .hover #enemy > :hover { box-shadow: inset 0 0 0 40px #fff5; }
  #enemy.waiting { opacity: 0.45; }
  @keyframes ripple { to { background-position: 14px 9px; } }`;

const TURN_MS = 700;
/** No two touch. The second game has them mirrored. */
// biome-ignore format: one line shows the fleet
const FLEET = [[2, 3, 4, 5, 6], [28, 38, 48, 58], [41, 42, 43], [65, 75, 85], [80, 90]];

const traits = new URLSearchParams(location.search);
const nameOf = (tile) => `${'ABCDEFGHIJ'[tile % 10]}${1 + Math.floor(tile / 10)}`;
const sea = (id) =>
  `<div class="sea" id="${id}">${range(100)
    .map((tile) => `<div data-name="${nameOf(tile)}"></div>`)
    .join('')}</div>`;
document.body.className = [...traits.keys()].join(' ');
document.body.innerHTML = `<style>${STYLE}</style><button id="next">New game</button>
  <main>${traits.has('twin') ? sea('own') : ''}${sea('enemy')}</main>
  <dialog><p>You win!</p><button>Play again</button></dialog>`;
const [board, dialog] = ['#enemy', 'dialog'].map((selector) => document.querySelector(selector));
const tiles = [...board.children];
for (const tile of FLEET.flat()) document.querySelector('#own')?.children[99 - tile].classList.add('ship');

let [treasures, faces, shovels] = [[], [], 0];

const isSunk = (ship) => ship.every((tile) => faces[tile] !== 1);
const areNear = (one, other) =>
  Math.abs((one % 10) - (other % 10)) < 2 && Math.abs(Math.floor(one / 10) - Math.floor(other / 10)) < 2;

function enter() {
  const isMirrored = Number(sessionStorage.games ?? 0) % 2 === 1;
  treasures = FLEET.map((ship) => ship.map((tile) => (isMirrored ? tile + 9 - 2 * (tile % 10) : tile)));
  [faces, shovels] = [Array(100).fill(1), 0];
  dialog.close();
  draw();
}

function draw() {
  const sunk = treasures.filter(isSunk).flat();
  for (const [tile, face] of faces.entries())
    tiles[tile].className = face === 1 ? '' : `${face} ${sunk.includes(tile) ? 'finished' : ''}`;
}

function hit(tile) {
  if (faces[tile] !== 1 || board.matches('.waiting')) return;
  const ship = treasures.find((each) => each.includes(tile));
  faces[tile] = ship ? 'treasure' : 'empty';
  shovels++;
  if (ship && isSunk(ship) && traits.has('surrounds'))
    faces = faces.map((face, each) =>
      face === 1 && ship.some((part) => areNear(part, each)) ? 'empty' : face,
    );
  if (ship && traits.has('shakes')) board.animate({ rotate: ['0deg', '4deg', '-4deg', '0deg'] }, 250);
  if (!ship && traits.has('dims')) {
    board.classList.add('waiting');
    setTimeout(() => board.classList.remove('waiting'), TURN_MS);
  }
  draw();
  if (treasures.every(isSunk)) setTimeout(() => dialog.showModal(), 2 * TURN_MS);
}

for (const [tile, element] of tiles.entries()) element.onclick = () => hit(tile);
for (const button of document.querySelectorAll('button')) {
  button.onclick = () => {
    sessionStorage.games = Number(sessionStorage.games ?? 0) + 1;
    if (traits.has('reloads')) location.reload();
    else enter();
  };
}
enter();

window.game = {
  hit,
  centres: () =>
    tiles
      .map((tile) => tile.getBoundingClientRect())
      .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
  state: () => ({
    faces,
    treasures,
    shovels,
    finished: treasures.every(isSunk),
    repainted: traits.has('repaints') ? treasures.filter(isSunk).flat() : [],
    isBusy: board.matches('.waiting') || board.getAnimations().some(({ animationName }) => !animationName),
  }),
};
