import type { PlayServices } from '../../../components/cards/play/play-button.tsx';
import { safeFileName } from '../../../engine/cards/document/file-name.ts';
import { gameFile } from '../../../engine/cards/play/game-file.ts';
import { saveFile } from '../../shared/save-file.ts';
import type { CardCompute } from '../lanes.ts';
import { bestTimes } from './best-times.ts';

export function createPlayServices(compute: CardCompute): PlayServices {
  return {
    paint: compute.job('play', 'paint'),
    bestTimes,
    async save(deck) {
      const { program } = await import('virtual:game-program');
      const name = safeFileName(deck.name, '.html');
      saveFile(new Blob([gameFile(deck, program)], { type: 'text/html' }), name);
      return name;
    },
  };
}
