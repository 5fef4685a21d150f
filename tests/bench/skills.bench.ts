// Per skill, paired seeded games on the demo floors: advice that knows the skill against advice that ignores it.
// GAMES sets the games for each skill.
import { SKILLS } from '../../assets/games/skills.ts';
import { panelAdviceSteps } from '../../engine/board/advice/panel-advice.ts';
import { canStillFire } from '../../engine/board/skills/skill.ts';
import { finish } from '../../engine/shared/steps.ts';
import { DEMO_FLOORS, stellaPosition } from '../fixtures/stella.ts';
import { playGame, remembering, withInterval } from './advice/play.ts';
import { mean, percentile, printTable, timed } from './measure.ts';

const GAMES = Number(process.env.GAMES ?? 300);

const counsel = remembering((question) => {
  const { result, ms } = timed(() => finish(panelAdviceSteps(question, 'quick')));
  return { cell: result.cell, ms };
});

function compare(skill) {
  const times = [];
  const ignoring = (game) => counsel({ position: game.position(), skills: [] }).cell;
  const knowing = (game) => {
    const { cell, ms } = counsel({ position: game.position(), skills: game.skills.filter(canStillFire) });
    times.push(ms);
    return cell;
  };
  const pairs = Array.from({ length: GAMES }, (_, seed) => {
    const floor = stellaPosition(DEMO_FLOORS[seed % DEMO_FLOORS.length]);
    return [ignoring, knowing].map((player) => playGame(floor, [skill], seed, player));
  });
  return { name: skill.id, pairs, times };
}

function row({ name, pairs, times }) {
  return {
    skill: name,
    ignoring: mean(pairs.map(([ignoring]) => ignoring)).toFixed(2),
    knowing: mean(pairs.map(([, knowing]) => knowing)).toFixed(2),
    'saved by knowing': withInterval(pairs.map(([ignoring, knowing]) => ignoring - knowing)),
    '95th percentile ms': percentile(times, 0.95).toFixed(0),
  };
}

const results = SKILLS.map(compare);
const all = {
  name: 'all',
  pairs: results.flatMap(({ pairs }) => pairs),
  times: results.flatMap(({ times }) => times),
};
printTable(`Mean shovels in ${GAMES} paired games a skill, with 95% intervals`, [...results, all].map(row));
