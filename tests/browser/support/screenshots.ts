import { demoFloor, sceneOf } from '../../game/scenes.ts';
import { snapshot } from '../../game/snapshot.ts';

const GRADES = { fragile: 'fragile', 1: 'normal', 2: 'hard', 3: 'superHard', empty: 'dug', treasure: 'dug' };

export function screenshotOf(floor, hits = [], extra = {}) {
  const simulation = demoFloor(floor, 1);
  for (const hit of hits) simulation.hit(hit);
  const scene = sceneOf(simulation);
  const buffer = snapshot({ ...scene, width: 1280, seed: floor, ...extra }).toBuffer('image/jpeg', 80);
  return { ...scene, buffer, grades: scene.faces.map((face) => GRADES[face]) };
}

export function give(page, how, bytes) {
  return page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], 'shot.jpg'));
      const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(new (how === 'paste' ? ClipboardEvent : DragEvent)(how, options));
    },
    [how, bytes.toString('base64')],
  );
}

export const says = (page, text) => page.getByText(text).waitFor();
