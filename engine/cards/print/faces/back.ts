import { cardBox, grownCard } from '../../layout/outline.ts';
import { FRAME } from '../../symbols/artwork.ts';
import { CREAM, inkOn, mixed, onWhite, pale, WHITE } from '../colours.ts';
import { type Dimensions, type Drawing, filled, placed, stroked } from '../drawing.ts';
import { disc, narrowestSide, roundedBox } from '../paths.ts';
import { type Block, textBlock } from '../text-block.ts';
import { picturePlace } from './back-picture.ts';
import { pointsWithin, SCALLOP_DEPTH, scalloped, star } from './ornaments.ts';
import {
  boxWithin,
  ground,
  innerCard,
  innerLine,
  type PrintDesign,
  unitOf,
  withinGround,
} from './print-design.ts';
import { badgeOf, type CardTag } from './tag.ts';

type DrawBack = (design: PrintDesign, tag: CardTag) => Drawing;

/** The pale back spares ink. It has its own colours, unless a set or a pile needs to be told by its. */
const PALE = { paper: '#fbe7bd', line: '#c98a1b' };
/** In mm of the usual card. */
const PATTERN = { inset: 3.5, pitch: 7, star: 4.4, dot: 2, rosette: 47, clearance: 3.2 };
const FRAME_LINE = { inset: 8, scallop: 7, width: 0.8 };
const BADGE = { height: 8, inset: 9 };

export function cardBack(design: PrintDesign, tag: CardTag): Drawing {
  const drawing = { frame: frameBack, colour: colourBack, pattern: patternBack, picture: pictureBack }[
    design.settings.back.style
  ](design, tag);
  if (tag.label === '') return drawing;
  const { y, height } = badgePlace(design);
  return [...drawing, placed({ y }, badgeOf(design, tag, height))];
}

function badgePlace({ deck: { card }, settings }: PrintDesign): { y: number; height: number } {
  const height = BADGE.height * unitOf(card);
  const inset = Math.max(BADGE.inset * unitOf(card), settings.safeMargin + height / 2);
  return { y: inset - cardBox(card).height / 2, height };
}

function titleOf({ settings, texts }: PrintDesign): string {
  return settings.back.showsTitle ? texts.title : '';
}

const frameBack: DrawBack = (design, tag) => {
  const { paper, line } = tag.label === '' ? PALE : { paper: pale(tag.colour, 0.7), line: tag.colour };
  return framedTitle(design, tag, { paper, panel: CREAM, line, ink: onWhite(line) });
};

const colourBack: DrawBack = (design, tag) => {
  const ink = inkOn(tag.colour);
  return framedTitle(design, tag, {
    paper: tag.colour,
    panel: mixed(tag.colour, WHITE, 0.12),
    line: ink,
    ink,
  });
};

/** The title on a scalloped panel. */
function framedTitle(
  design: PrintDesign,
  { isSecondPile }: CardTag,
  { paper, panel, line, ink }: Record<'paper' | 'panel' | 'line' | 'ink', string>,
): Drawing {
  const unit = unitOf(design.deck.card);
  const track = innerCard(design, Math.max(FRAME_LINE.inset * unit, design.settings.safeMargin + 3 * unit));
  const edge = scalloped(track, FRAME_LINE.scallop * unit);
  const box = boxWithin(grownCard(track, -4 * unit), 0.5);
  return [
    ground(design, paper),
    filled(edge, panel),
    stroked(edge, {
      width: FRAME_LINE.width * unit,
      colour: line,
      dash: isSecondPile ? 2.4 * unit : undefined,
    }),
    ...titleOrStar(design, { ...box, size: 10 * unit, colour: ink }),
  ];
}

function titleOrStar(design: PrintDesign, box: Dimensions & { size: number; colour: string }): Drawing {
  const text = titleOf(design);
  return text === ''
    ? star(2.5 * box.size, box.colour)
    : textBlock({ ...box, text, bold: true }, design.measure).drawing;
}

/** Stars and dots in one hue, all of them whole, around a rosette with the title. */
const patternBack: DrawBack = (design, tag) => {
  const { card } = design.deck;
  const unit = unitOf(card);
  const outer = innerCard(design, PATTERN.inset * unit);
  const rosette = Math.min(PATTERN.rosette * unit, 0.82 * narrowestSide(outer));
  const badge = badgePlace(design);
  const motifs = pointsWithin(grownCard(outer, (-PATTERN.star * unit) / 2), PATTERN.pitch * unit)
    .filter(({ x, y }) => Math.hypot(x, y) > rosette / 2 + PATTERN.clearance * unit)
    .filter(({ x, y }) => tag.label === '' || Math.hypot(x, y - badge.y) > badge.height)
    .map(({ isMarked, ...at }) =>
      placed(
        at,
        isMarked
          ? star(PATTERN.star * unit, pale(tag.colour, 0.4))
          : [filled(disc(PATTERN.dot * unit), WHITE)],
      ),
    );
  return [ground(design, pale(tag.colour, 0.76)), ...motifs, ...titleRosette(design, tag, rosette)];
};

function titleRosette(design: PrintDesign, { colour, isSecondPile }: CardTag, width: number): Drawing {
  const ink = inkOn(colour);
  const pitch = width / 8;
  const edge = scalloped({ shape: 'circle', width: width - 2 * SCALLOP_DEPTH * pitch }, pitch);
  return [
    stroked(edge, { width: width / 22, colour: WHITE }),
    filled(edge, colour),
    stroked(disc(0.84 * width), {
      width: width / 110,
      colour: mixed(colour, ink, 0.6),
      dash: isSecondPile ? width / 30 : undefined,
    }),
    ...titleOrStar(design, { width: 0.68 * width, height: 0.46 * width, size: 0.19 * width, colour: ink }),
  ];
}

/** The picture covers the card and its bleed, and the title keeps low, off the faces. */
const pictureBack: DrawBack = (design, tag) => {
  const { deck, settings } = design;
  const { picture } = settings.back;
  if (!picture) return colourBack(design, tag);
  const { perPixel, ...at } = picturePlace(picture, deck.card, settings);
  const scale = (perPixel * Math.max(picture.width, picture.height)) / FRAME;
  const plate = titlePlate(design, tag);
  const unit = unitOf(deck.card);
  const room = innerCard(design, 7 * unit);
  const y = (deck.card.shape === 'rectangle' ? 0.5 : 0.4) * cardBox(room).height - plate.height / 2;
  const pen = { width: 1.2 * unit, colour: tag.colour, dash: tag.isSecondPile ? 3 * unit : undefined };
  const inset = Math.max(4 * unit, settings.safeMargin + pen.width);
  return [
    withinGround(design, [placed(at, [{ kind: 'art', art: { kind: 'backPicture' } }], scale)]),
    ...(tag.label === '' ? [] : [stroked(innerLine(design, inset), pen)]),
    placed({ y }, plate.drawing),
  ];
};

/** The title on a label of the tag's colour, low enough to leave the picture in view. */
function titlePlate(design: PrintDesign, { colour }: CardTag): Block {
  const share = 0.16;
  const text = titleOf(design);
  if (text === '') return { drawing: [], width: 0, height: 0 };
  const unit = unitOf(design.deck.card);
  const room = cardBox(innerCard(design, 5 * unit));
  const ink = inkOn(colour);
  const size = Math.min(8.5 * unit, 0.42 * share * room.height);
  const span = design.deck.card.shape === 'rectangle' ? 0.76 : 0.62;
  const box = { text, width: span * room.width, height: share * room.height, size, bold: true, colour: ink };
  const title = textBlock(box, design.measure);
  const [width, height] = [title.width + 1.2 * size, title.height + 0.6 * size];
  const edge = (grow: number) => roundedBox(width + 2 * grow, height + 2 * grow, 0.7 * size + grow);
  return {
    drawing: [filled(edge(0.11 * size), WHITE), filled(edge(0), colour), ...title.drawing],
    width,
    height,
  };
}
