// Teaches each drawn look from one floor, and reads other floors through real video codecs as the product does.
// With a folder of real screenshots it measures those instead: `npm run bench -- reading FOLDER`.
import { matchArt } from '../../engine/board/reading/match-art.ts';
import { learnScene } from '../engine/board/reading/learn-scene.ts';
import { LOOKS } from '../game/art.ts';
import { anyScene, STELLA_TILING, teachingScenes } from '../game/scenes.ts';
import { printTable, timed } from './measure.ts';
import { readPlainly, shotOfFrame } from './reading/baseline.ts';
import { faultsOf, openCamera, STREAMS } from './reading/footage.ts';
import { measureFolder } from './reading/real-boards.ts';
import { rowOf, scoreOf } from './reading/score.ts';

let seed = 50_000;

async function readingsOf(camera, look) {
  const scenes = teachingScenes(look);
  const { tiling = STELLA_TILING } = scenes[0];
  const { misalignment } = faultsOf(++seed);
  const faulty = scenes.map((scene) => ({ ...scene, ...faultsOf(++seed), misalignment }));
  const lessons = await camera.film(look, tiling, STREAMS[1], faulty);
  const arts = lessons.reduce(
    (known, { cutBoard, faces }) => [learnScene(tiling, cutBoard, faces, known)],
    [],
  );
  const examples = lessons.map((scene) => shotOfFrame(tiling, scene));

  const readings = [];
  for (const stream of STREAMS) {
    const wanted = Array.from({ length: stream.scenes }, () => ({
      ...anyScene(look, ++seed),
      ...faultsOf(seed),
    }));
    for (const scene of await camera.film(look, tiling, stream, wanted)) {
      const { result, ms } = timed(() => matchArt(tiling, scene.cutBoard, arts));
      const labels = result.hidden ? null : result.verdicts.map(({ label }) => label ?? null);
      const baseline = readPlainly(shotOfFrame(tiling, scene), examples);
      readings.push({ ms, own: scoreOf(scene.faces, labels), baseline: scoreOf(scene.faces, baseline) });
    }
  }
  return readings;
}

const [folder] = process.argv.slice(2);
if (folder) await measureFolder(folder);
else {
  const camera = await openCamera();
  const looks = [];
  for (const look of Object.keys(LOOKS)) looks.push([look, await readingsOf(camera, look)]);
  await camera.close();
  printTable('Drawn boards, through video at 480p, 720p and 1080p', [
    ...looks.map(([look, readings]) => rowOf(look, [readings])),
    rowOf(
      'all',
      looks.map(([, readings]) => readings),
    ),
  ]);
}
