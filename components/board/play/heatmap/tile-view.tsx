import { Gem } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Game, Wording } from '../../../../engine/board/game/game.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import { t } from '../../../shared/texts/text.ts';
import type { TileFace } from '../model/faces.ts';
import { styleOf } from '../wordings.ts';
import { GradeMarks } from './grade-marks.tsx';
import { HEAT_INK, type HeatRange, heatOf, shareOf } from './heat.ts';
import { pointOf, tilePath } from './paths.ts';
import { percentText } from './percent.ts';
import './tile-view.css';

interface TileViewProps {
  readonly game: Game;
  readonly tile: number;
  readonly face: TileFace;
  readonly range: HeatRange;
  readonly isTabStop: boolean;
}

export function TileView({ game, tile, face, range, isTabStop }: TileViewProps): VNode {
  const look = lookOf(game.grid, game.pointy);
  const { x, y } = pointOf(look, game.cells[tile]);
  const { grade, hits, chance, exact } = face;
  const tone = toneOf(face);
  const heat = tone === 'heat' && chance !== undefined ? heatOf(shareOf(chance, range)) : undefined;
  return (
    <g
      class="tile"
      transform={`translate(${x} ${y})`}
      style={heat && { '--tile-ink': HEAT_INK }}
      data-tone={tone}
      data-part={face.role}
      data-deduced={face.isDeduced || undefined}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button element */}
      <g
        class="tile-button"
        role="button"
        tabindex={isTabStop ? 0 : -1}
        aria-label={describe(game, tile, face)}
        data-cell={tile}
        data-grade={grade}
        data-subject={grade === 'dug' ? 'dug' : 'covered'}
        data-finished={face.isFinished || undefined}
      >
        {face.isUnseen && <title>{t('board.unseen')}</title>}
        <path class="tile-reach" d={tilePath(look, 1)} />
        {/* On the tile, a change of heat would restyle all that inherits from it. */}
        <path class="tile-face" d={tilePath(look, 0.89)} style={heat && { '--tile-fill': heat }} />
        <GradeMarks look={look} grade={grade} hits={hits} />
        {chance !== undefined && <Figure text={percentText(chance, exact)} />}
        {grade === 'dug' && <Contents face={face} game={game} />}
        <circle class="tile-focus" r={43} />
      </g>
      <g class="tile-notes">
        {game.grid === 'hex' && !face.isDoubted && (
          <text class="tile-name" y={-25}>
            {tileName(game, tile)}
          </text>
        )}
        {face.isFound && grade !== 'dug' && hits === 1 && <Gem x={-10} y={17} size={20} />}
        {face.reading && <ReadingMark isSure={face.reading === 'read'} />}
      </g>
    </g>
  );
}

/** The digits are as large whether or not they are sampled, so nothing jumps when they turn exact. */
function Figure({ text }: { text: string }): VNode {
  const digits = text.replace(/[~%]/g, '');
  return (
    <text class="tile-chance" data-long={digits.length > 2}>
      {text.startsWith('~') && <tspan>~</tspan>}
      {digits}
      <tspan>%</tspan>
    </text>
  );
}

function toneOf({ grade, chance, isFound, isDoubted, isUnseen }: TileFace): string {
  if (grade === 'dug' && (isDoubted || isUnseen)) return 'doubted';
  if (grade === 'dug') return isFound ? 'treasure' : 'empty';
  if (isFound || chance === 1) return 'certain';
  return chance ? 'heat' : 'cold';
}

function Contents({ face, game }: { face: TileFace; game: Game }): VNode {
  const Icon = styleOf(game).find;
  if (face.isFound) return <Icon x={-22} y={-20} size={44} />;
  if (face.isUnseen) return <text class="tile-unseen">?</text>;
  if (!face.isDoubted) return <circle class="tile-dot" r={5} />;
  return (
    <>
      <text class="tile-question" y={-10}>
        {t(`games.doubt.${game.words}`)}
      </text>
      <g class="tile-claim" data-claim>
        <rect x={-24} y={8} width={48} height={32} rx={16} />
        <Icon x={-12} y={12} size={24} />
      </g>
    </>
  );
}

function emptinessOf(face: TileFace, words: Wording): string {
  if (face.isUnseen) return t('board.unseen');
  return t(face.isDoubted ? `games.doubt.${words}` : `games.empty.${words}`);
}

function ReadingMark({ isSure }: { isSure: boolean }): VNode {
  if (isSure) return <circle class="tile-read" cx={22} cy={-30} r={3} />;
  return (
    <g class="tile-unsure" transform="translate(27 -30)">
      <circle r={14} />
      <text>?</text>
    </g>
  );
}

function describe(game: Game, tile: number, face: TileFace): string {
  const { grade, chance, exact, reading, role } = face;
  const dugEmpty = grade === 'dug' && !face.isFound;
  return [
    t('board.tile', { tile: tileName(game, tile) }),
    chance !== undefined && percentText(chance, exact),
    grade !== 'normal' && !dugEmpty && t(`board.grade.${grade}`),
    dugEmpty && emptinessOf(face, game.words),
    face.isFound && t(`games.treasure.${game.words}`),
    face.isFinished && t(`games.sunk.${game.words}`),
    face.isDeduced && t('board.deduced'),
    reading && t(`board.reading.${reading}`),
    role && t(`board.part.${role}`),
  ]
    .filter(Boolean)
    .join(', ');
}
