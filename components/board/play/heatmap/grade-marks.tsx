import type { VNode } from 'preact';
import type { Grade } from '../../../../engine/board/game/game.ts';
import type { TileLook } from '../../../../engine/board/position/geometry.ts';
import { tilePath } from './paths.ts';
import './grade-marks.css';

const CRACKS = 'M-24 -40l9 13-9 6 5 8M22 41l-10-11 8-6-6-8M-15 -27l8-2M12 30l-9 3';
const PIP_ROW = 26;
const PIPS_WIDTH = 48;
const PIP_SPACING = 14;

interface GradeMarksProps {
  readonly look: TileLook;
  readonly grade: Grade | 'dug';
  /** Drawn as one pip each, where it is more than one. */
  readonly hits?: number;
}

/** Lines in the current colour, so that a grade shows on any heat: cracks, a rim, or two rims. */
export function GradeMarks({ look, grade, hits = 0 }: GradeMarksProps): VNode {
  const spacing = Math.min(PIP_SPACING, PIPS_WIDTH / hits);
  return (
    <g class="grade-marks" data-grade={grade}>
      {grade !== 'normal' && grade !== 'dug' && <path class="grade-rim" d={tilePath(look, 0.87)} />}
      {grade === 'fragile' && <path d={CRACKS} />}
      {grade === 'superHard' && <path d={tilePath(look, 0.72)} />}
      {hits > 1 &&
        Array.from({ length: hits }, (_, pip) => (
          <circle key={pip} cx={(pip - (hits - 1) / 2) * spacing} cy={PIP_ROW} r={spacing / 3} />
        ))}
    </g>
  );
}
