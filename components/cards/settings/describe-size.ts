import type { DeckSize } from '../../../engine/cards/deck/sizes.ts';
import { t } from '../../shared/texts/text.ts';

export function describeSize({ symbols, cards, symbolsPerCard, appearances }: DeckSize): string {
  return t('cards.size.whole', { symbols, cards, each: symbolsPerCard, appearances });
}
