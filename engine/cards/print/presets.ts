// Choices that stand for several settings at once.

import { LAYOUT_DEFAULTS } from '../layout/layout.ts';
import type { CardShape } from '../layout/outline.ts';
import type { LayoutSettings } from '../layout/schemas.ts';
import { FRONT_TAG_WIDTH } from './faces/tag.ts';
import { narrowestSide } from './paths.ts';
import { appliedSettings, defaultPrintSettings, type PrintSettings, withSetting } from './settings.ts';

interface Format {
  readonly layout: LayoutSettings;
  readonly print: PrintSettings;
}

/** In mm. On a smaller card the rules would have under 7 points. */
const LEAST_RULES_CARD = 60;

/**
 * The largest square of which A4 and Letter both hold three by four. Its margin leaves room for a set's line and
 * number, which would otherwise shrink the words below the size that the layout keeps them at.
 */
const CLASS_CARD = { shape: 'rectangle', width: 66, height: 66, margin: FRONT_TAG_WIDTH } as const;
const USUAL_CARD = { shape: 'circle', width: 85, height: undefined, margin: LAYOUT_DEFAULTS.margin } as const;

/** A print service's cards have backs either way. */
export function isPresent(chosen: PrintSettings): boolean {
  const { target, backs, titleCard, rules } = appliedSettings(chosen);
  return titleCard || rules !== 'none' || (backs !== 'none' && target !== 'service');
}

/** With backs, a title card and rules, or with none of them. */
export function asPresent(settings: PrintSettings, card: CardShape, isWanted: boolean): PrintSettings {
  const isService = settings.target === 'service';
  const place = isService || narrowestSide(card) >= LEAST_RULES_CARD ? 'cards' : 'sheet';
  const extras = withSetting(
    withSetting(settings, 'titleCard', isWanted),
    'rules',
    isWanted ? place : 'none',
  );
  return isService ? extras : { ...extras, backs: isWanted ? 'long-edge' : 'none' };
}

export function isClassFormat({ shape, width, height = width }: CardShape): boolean {
  return shape === CLASS_CARD.shape && width === CLASS_CARD.width && height === CLASS_CARD.height;
}

/** Squares that share their straight cuts, or else the usual round cards. */
export function inClassFormat({ layout, print }: Format, isWanted: boolean): Format {
  if (!isWanted) return { layout: { ...layout, ...USUAL_CARD }, print };
  const paperMargin = Math.min(print.paperMargin, defaultPrintSettings(print.paper).paperMargin);
  return {
    layout: { ...layout, ...CLASS_CARD },
    print: { ...print, paperMargin, bleed: 0, cornerRadius: 0 },
  };
}
