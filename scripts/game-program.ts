// Builds the game that "Save as a game" writes into its file, and offers it to the card maker as a module of text.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'vite';
import type { GameProgram } from '../engine/cards/play/game-file.ts';
import { licencesOf } from './licences.ts';
import { ROOT } from './run.js';

const MODULE = 'virtual:game-program';

export function gameProgram(): Plugin {
  return {
    name: 'game-program',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) =>
      id === `\0${MODULE}` ? `export const program = ${JSON.stringify(await buildGame())};` : undefined,
  };
}

/** The game needs only its own texts, which are a twentieth of each catalogue. */
const ownTexts: EsbuildPlugin = {
  name: 'own-texts',
  setup({ onLoad }) {
    onLoad({ filter: /locales[\\/]\w+[\\/]index\.ts$/ }, ({ path }) => ({
      contents: `export { play as ${path.split(/[\\/]/).at(-2)} } from './play.ts';`,
    }));
  },
};

async function buildGame(): Promise<GameProgram> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['entrypoints/game/main.tsx'],
    outdir: 'game',
    write: false,
    bundle: true,
    minify: true,
    metafile: true,
    charset: 'utf8',
    legalComments: 'none',
    target: ['chrome123', 'firefox140', 'safari17.5'],
    plugins: [ownTexts],
  });
  const textOf = (ending: string): string =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  const modules = Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0),
  );
  const own = ['LICENSE', 'assets/symbols/LICENSE.txt'].map((path) => readFileSync(join(ROOT, path), 'utf8'));
  const licences = [...own, licencesOf(modules.map((path) => join(ROOT, path).replaceAll('\\', '/')))].join(
    '\n',
  );
  return { script: textOf('.js'), style: textOf('.css'), licences };
}
