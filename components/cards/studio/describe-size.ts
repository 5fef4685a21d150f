import type { DeckSize } from '../../../engine/deck/sizes.ts';
import { t } from '../../i18n/text.ts';

export function describeSize({ symbols, cards, symbolsPerCard, appearances }: DeckSize): string {
  return t('cards.size.whole', { symbols, cards, each: symbolsPerCard, appearances });
}
