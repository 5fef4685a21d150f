import { expect, test } from 'vitest';
import { FleetTable } from './table.ts';

const GAMES = {
  'dots under a highlight': { miss: 'dot', hover: 'tint', sinks: 'dark' },
  'crosses of two colours on a picture': { miss: 'cross', hit: 'cross', backdrop: 'picture', hover: 'tint' },
  'a highlighted row and column, and hulls': { miss: 'dot', hit: 'cross', hover: 'lines', sinks: 'hull' },
  'flames on a checked board': {
    cover: 'checked',
    miss: 'shade',
    hit: 'flame',
    hover: 'solid',
    sinks: 'dark',
  },
  'named tiles, and late sinkings': {
    cover: 'named',
    miss: 'shade',
    hover: 'tint',
    sinks: 'dark',
    sinkDelay: 700,
  },
  'moving water': { backdrop: 'water', miss: 'dot', hit: 'flame' },
  'marked water, and dimmed turns': {
    miss: 'dot',
    hit: 'cross',
    surrounds: true,
    dims: 1200,
    hover: 'solid',
  },
  'misses that ripple for ever': { miss: 'ripple', hit: 'flame', hover: 'solid' },
  'slow fades': { fade: 600, hover: 'solid', sinks: 'dark' },
  'late results, and a mark on the latest': { delay: 800, hover: 'solid', marksLast: true, sinks: 'dark' },
  'a message in the colour of a miss': { toast: 1100, hover: 'tint', sinks: 'dark' },
  'the mouse pointer in the picture': { cursor: 'beside', miss: 'dot', hit: 'cross', sinks: 'hull' },
  'the pointer on highlighted marks': { cursor: 'anywhere', hover: 'tint', hit: 'cross', sinks: 'dark' },
  'water that is marked late, around flames': { miss: 'dot', hit: 'flame', surrounds: true, sinkDelay: 600 },
  'water in a look of its own, under the rules of ships that may touch': {
    miss: 'dot',
    hit: 'cross',
    sinks: 'hull',
    surrounds: true,
    water: 'crossOut',
    mayTouch: true,
  },
};

test.each(Object.keys(GAMES).map((name, at) => [name, at % 2 ? 'overlay' : 'window']))(
  'two games with %s are followed by the %s, with four answers at most and then none',
  (name, source) => {
    const table = new FleetTable({ ...GAMES[name], source });
    for (const [game, mostAnswers] of [4, 0].entries()) {
      table.answers = [];
      table.wait(2500);
      table.settle();
      expect(table.playOut(game + 1)).toEqual([]);
      expect(table.answers.length).toBeLessThanOrEqual(mostAnswers);
      expect(table.floor).toMatchObject({ number: game + 1, spent: table.shots });
      table.point(undefined);
      table.fleet.deal();
    }
  },
);
