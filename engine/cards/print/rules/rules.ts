// The rules, as cards or as a sheet. Each topic is set in ems and then scaled to its room, so no word is ever cut off.

import { type CardShape, depthInCard } from '../../layout/outline.ts';
import { CREAM, inkOn, onWhite, pale, WHITE } from '../colours.ts';
import { type Dimensions, type Drawing, filled, type Mark, placed } from '../drawing.ts';
import { scalloped } from '../faces/ornaments.ts';
import {
  ground,
  innerCard,
  innerLine,
  type PrintDesign,
  RULES_TOPICS,
  type RulesText,
  unitOf,
} from '../faces/print-design.ts';
import { type CardTag, frontTag, tagClearance } from '../faces/tag.ts';
import { emblems } from '../faces/title-card.ts';
import { disc, roundedBox } from '../paths.ts';
import { type Block, leftAt, numberDisc, type Spaced, stacked, textBlock } from '../text-block.ts';
import { rulesPicture } from './pictures.ts';

/** Playing fair is only on the sheet. */
export const RULES_CARDS = RULES_TOPICS.length - 1;

/**
 * What a topic is tried with. In ems, the widths of its steps and its picture, and how far it rises, since a heading
 * is narrow. Then how many times the usual space lies between its parts.
 */
const TRIED = {
  columns: [14, 17, 20, 23],
  pictures: [14, 16, 18, 20],
  rises: [0, 0.7, 1.4],
  airs: [1, 1.8, 3],
};
/** In ems. */
const TALLEST_PICTURE = 7;
const STEP = { number: 1.25, indent: 1.75, gap: 0.35 };
/** In mm of the usual card. */
const CARD = { rim: 2.6, padding: 2.4, type: 3.4 };
/** In mm. A small card's type stays this large where it fits. */
const LEAST_TYPE = 3;
/** In mm, before the sheet is scaled to its paper. */
const SHEET = { width: 184, banner: 28, match: 48, game: 60, gap: 4, margin: 12, type: 3.5 };
const ANY_HEIGHT = Number.POSITIVE_INFINITY;

export function rulesCard(design: PrintDesign, tag: CardTag, number: number): Drawing {
  const unit = unitOf(design.deck.card);
  const rim = Math.max(CARD.rim * unit, design.settings.safeMargin, tagClearance(design, tag));
  const room = innerCard(design, rim + CARD.padding * unit);
  return [
    ground(design, pale(tag.colour, 0.6)),
    filled(innerLine(design, rim), CREAM),
    topicWithin(
      design,
      design.texts.rules[number],
      onWhite(tag.colour),
      room,
      Math.max(CARD.type * unit, LEAST_TYPE),
    ),
    ...frontTag(design, tag),
  ];
}

/** From the paper's top left. */
export function rulesSheet(design: PrintDesign, paper: Dimensions): Drawing {
  const { texts, settings } = design;
  const { width, gap } = SHEET;
  const colour = onWhite(settings.back.colour);
  const panel = (box: Dimensions, content: Drawing): Block => ({
    ...box,
    drawing: [filled(roundedBox(box.width, box.height, 5), pale(settings.back.colour, 0.91)), ...content],
  });
  const [match, ...games] = texts.rules;
  const box = { width: (width - gap) / 2, height: SHEET.game };
  const room: CardShape = { shape: 'rectangle', width: box.width - 8, height: box.height - 5 };
  const panels = games.map((game) => panel(box, [topicWithin(design, game, colour, room, SHEET.type)]));
  const rows = [0, 2, 4].map((first): Spaced => {
    const drawing = [-1, 1].map((side, at) =>
      placed({ x: (side * (box.width + gap)) / 2 }, panels[first + at].drawing),
    );
    return [{ drawing, width, height: box.height }, gap];
  });

  const picture = fitted(rulesPicture(design, 'match', colour), {
    width: 0.5 * width,
    height: SHEET.match - 10,
  });
  const words = stacked([
    [headingOf(design, match, colour, 16), 0],
    ...stepsOf(design, match, colour, 23).map((step): Spaced => [step, STEP.gap]),
  ]);
  const example = panel({ width, height: SHEET.match }, [
    placed({ x: -0.225 * width }, picture.drawing),
    placed({ x: 0.265 * width }, fitted(words, { width: 0.42 * width, height: SHEET.match - 10 }).drawing),
  ]);
  const page = stacked([[banner(design), 0], [example, gap + 1], ...rows]);
  const free = { width: paper.width - 2 * SHEET.margin, height: paper.height - 2 * SHEET.margin };
  return [placed({ x: paper.width / 2, y: paper.height / 2 }, fitted(page, free).drawing)];
}

/** The title, between some of the deck's symbols. */
function banner({ deck, texts, settings: { back }, measure }: PrintDesign): Block {
  const { width, banner: height } = SHEET;
  const title = {
    text: texts.title,
    width: 0.5 * width,
    height: height - 6,
    size: 12,
    bold: true,
    colour: inkOn(back.colour),
  };
  const discs = emblems(deck, 4, 11).map((emblem, at) =>
    placed({ x: [-77, -59.5, 59.5, 77][at], turn: at % 2 === 0 ? -10 : 10 }, [
      filled(disc(16), WHITE),
      ...emblem,
    ]),
  );
  const edge = scalloped({ shape: 'rectangle', width: width - 3, height: height - 3 }, 6.2);
  return {
    width,
    height,
    drawing: [filled(edge, back.colour), ...discs, ...textBlock(title, measure).drawing],
  };
}

/** A heading, a picture and the steps, in the largest type that the `room` takes, up to `largest` mm. */
function topicWithin(
  design: PrintDesign,
  section: RulesText,
  colour: string,
  room: CardShape,
  largest: number,
): Mark {
  const picture = rulesPicture(design, section.topic, colour);
  const settings = TRIED.columns.flatMap((column) => {
    const heading = headingOf(design, section, colour, column);
    const steps = stepsOf(design, section, colour, column);
    const lines = steps.reduce((sum, { height }) => sum + height, 0);
    return TRIED.pictures.flatMap((width) =>
      TRIED.airs.flatMap((air) => {
        const shown = fitted(picture, { width, height: TALLEST_PICTURE });
        const parts: Spaced[] = [
          [heading, 0],
          [shown, 0.4 * air],
          ...steps.map((step, at): Spaced => [step, (at === 0 ? 0.6 : STEP.gap) * air]),
        ];
        return TRIED.rises.map((rise) => {
          const scale = largestScale(parts, rise, room, largest);
          // Large type counts most, then a large picture. Few lines, air and a middle place decide between equals.
          return {
            parts,
            rise,
            scale,
            merit: scale ** 3 * shown.width * (1 + 0.02 * air - 0.01 * rise - 0.02 * lines),
          };
        });
      }),
    );
  });
  const { parts, rise, scale } = settings.reduce((best, next) => (next.merit > best.merit ? next : best));
  return placed({ y: -rise * scale }, stacked(parts).drawing, scale);
}

/** At which each part lies inside the `room`, at its own height in the stack. */
function largestScale(parts: readonly Spaced[], rise: number, room: CardShape, largest: number): number {
  let bottom = -stacked(parts).height / 2 - rise;
  const corners = parts.map(([{ width, height }, above]) => {
    bottom += above + height;
    return [width / 2, Math.max(Math.abs(bottom), Math.abs(bottom - height))];
  });
  let scale = largest;
  while (corners.some(([x, y]) => depthInCard(room, scale * x, scale * y) < 0)) scale *= 0.98;
  return scale;
}

function headingOf({ measure }: PrintDesign, { heading }: RulesText, colour: string, width: number): Block {
  return textBlock({ text: heading, width, height: ANY_HEIGHT, size: 1.7, bold: true, colour }, measure);
}

/** Numbered, flush left and equally wide. */
function stepsOf({ measure }: PrintDesign, { steps }: RulesText, colour: string, column: number): Block[] {
  const box = { width: column - STEP.indent, height: ANY_HEIGHT, size: 1, isFlushLeft: true };
  const blocks = steps.map((text) => textBlock({ ...box, text }, measure));
  const width = STEP.indent + Math.max(...blocks.map((block) => block.width));
  return blocks.map((block, at) => {
    const first = { x: (STEP.number - width) / 2, y: (STEP.number - block.height) / 2 };
    const drawing = [
      placed(first, numberDisc(at + 1, STEP.number, colour, measure)),
      leftAt(STEP.indent - width / 2, 0, block),
    ];
    return { drawing, width, height: block.height };
  });
}

function fitted({ drawing, width, height }: Block, room: Dimensions): Block {
  const scale = Math.min(room.width / width, room.height / height);
  return { drawing: [placed({}, drawing, scale)], width: width * scale, height: height * scale };
}
