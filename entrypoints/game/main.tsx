// A saved game. It speaks the player's language, which need not be its maker's.
import { render } from 'preact';
import '../../assets/styles/theme.css';
import { PlayView } from '../../components/cards/play/play-view.tsx';
import { guardDoubleClicks } from '../../components/shared/double-click.ts';
import { locale, t } from '../../components/shared/texts/text.ts';
import { DECK_ELEMENT } from '../../engine/cards/play/game-file.ts';
import type { PlayableDeck } from '../../engine/cards/play/playable.ts';
import { LANGUAGES, matchLocale } from '../../engine/shared/settings.ts';
import { bestTimes } from '../../services/cards/play/best-times.ts';

const deck: PlayableDeck = JSON.parse(document.getElementById(DECK_ELEMENT)?.textContent ?? '');
locale.value = matchLocale(navigator.languages);
document.documentElement.lang = LANGUAGES[locale.value].tag;
document.title = deck.name || t('play.title');
guardDoubleClicks(window);
render(
  <PlayView deck={deck} bestTimes={bestTimes} />,
  document.body.appendChild(document.createElement('main')),
);
