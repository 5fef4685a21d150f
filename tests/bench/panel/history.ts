import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';

const FLOORS_A_GAME = 25;
const READINGS_A_FLOOR = 20;

/**
 * Stores that many games, each with 25 past floors that were watched. They are copies of a floor that 1.0.0
 * read, whose readings list every tile. The open floor is a new one. Gives the stored characters.
 */
export async function storeHistory(extension, games) {
  const profile = unzipSync(readFileSync(new URL('../../fixtures/formats/profile-1.zip', import.meta.url)));
  const { floors } = JSON.parse(strFromU8(profile['storage.json']));
  const [log] = floors.data.tables;
  const reading = log.floor.steps.find((step) => step.some(({ type }) => type === 'reading'));
  const watched = { ...log.floor, steps: [...log.floor.steps, ...Array(READINGS_A_FLOOR).fill(reading)] };
  const tables = Array.from({ length: Math.max(1, games) }, (_, at) => ({
    ...log,
    id: at === 0 ? log.id : `board-${at}`,
    past: games === 0 ? [] : Array(FLOORS_A_GAME).fill(watched),
    floor: { setup: log.past[0].setup, steps: [] },
  }));
  const text = JSON.stringify({ floors: { ...floors, data: { tables, practice: null, taught: true } } });
  await (await extension.background()).evaluate((text) => chrome.storage.local.set(JSON.parse(text)), text);
  return text.length;
}
