import { useSignal } from '@preact/signals';
import { ArrowRight, Check, Eye, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { RULES } from '../../../engine/cards/deck/rule.ts';
import {
  DEALS_ALONE,
  type PlayMove,
  type PlayState,
  WINNING_SCORE,
} from '../../../engine/cards/play/game.ts';
import type { PlayableDeck } from '../../../engine/cards/play/playable.ts';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { letterOf } from '../../shared/key-letter.ts';
import { t } from '../../shared/texts/text.ts';
import { MeaningView, seconds } from './meaning.tsx';
import { PlayCard } from './play-card.tsx';
import type { PlayModel } from './play-model.ts';

interface TableProps {
  readonly deck: PlayableDeck;
  readonly model: PlayModel;
  readonly game: PlayState;
}

/** The cards in play. Of two players each has the card on their side, and a third card lies between them. */
export function Table({ deck, model, game }: TableProps): VNode {
  const waiting = useWaiting(game);
  const ringed = game.isShown ? game.matches : game.found;
  const last = game.cards.length - 1;
  const ownerOf = (at: number): number | undefined =>
    game.mode !== 'two' || at === 0 ? 0 : at === last ? 1 : undefined;
  return (
    <div
      class="play-table"
      data-mode={game.mode}
      tabindex={-1}
      data-opens
      data-solved={ringed.length === game.matches.length}
    >
      {game.cards.map((card, at) => {
        const player = ownerOf(at);
        const pick = (meaning: number): void => model.move({ type: 'pick', player: player ?? 0, meaning });
        return (
          <div key={at} class="play-place" data-waits={player !== undefined && waiting[player]}>
            <PlayCard
              deck={deck}
              card={card}
              ringed={ringed}
              onPick={player === undefined ? undefined : pick}
            />
            {game.mode === 'two' && player !== undefined && (
              <p class="play-own-score">
                {t('play.player', { number: player + 1 })}
                <Score score={game.players[player].score} of={WINNING_SCORE} />
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** By player, whether they must wait. The view is drawn again when a wait ends. */
function useWaiting({ players }: PlayState): boolean[] {
  const lastEnd = useSignal(0);
  useEffect(() => {
    const timers = players.map(({ waitsUntil }) =>
      setTimeout(() => {
        lastEnd.value = Math.max(lastEnd.value, waitsUntil);
      }, waitsUntil - performance.now()),
    );
    return () => timers.forEach(clearTimeout);
  }, [players]);
  return players.map(({ waitsUntil }) => waitsUntil > Math.max(lastEnd.value, performance.now()));
}

function Score({ score, of }: { readonly score: number; readonly of?: number }): VNode {
  return (
    <span class="play-score">
      <strong data-score={score}>{score}</strong>
      {of !== undefined && ` / ${of}`}
    </span>
  );
}

/** What the bar above the cards says: the score, the latest news and the clock. */
export function ScoreBar({ deck, game }: Omit<TableProps, 'model'>): VNode {
  const total = game.mode === 'alone' ? DEALS_ALONE * RULES[deck.kind].shared : undefined;
  return (
    <>
      {game.mode !== 'two' && <Score score={game.matched.length} of={total} />}
      <p class="play-news" role="status">
        <News deck={deck} game={game} />
      </p>
      {game.mode === 'alone' && <Clock since={game.startedAt} />}
    </>
  );
}

function News({ deck, game }: Omit<TableProps, 'model'>): VNode {
  const { isShown, matches, found, matched, wrongPicks, mode } = game;
  const latest = mode === 'class' || wrongPicks > 0 ? found : matched.slice(-1);
  const told = isShown ? matches : latest;
  if (told.length === 0) return <>{t(wrongPicks > 0 ? 'play.wrong' : `play.rule.${deck.kind}`)}</>;
  return (
    <>
      {!isShown && <Check aria-hidden="true" />}
      {told.map((meaning) => (
        <MeaningView key={meaning} deck={deck} meaning={meaning} />
      ))}
    </>
  );
}

function Clock({ since }: { readonly since: number }): VNode {
  const now = useSignal(since);
  useEffect(() => {
    const timer = setInterval(() => {
      now.value = performance.now();
    }, 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="play-clock" role="timer">
      {seconds(Math.floor(Math.max(0, now.value - since) / 1000) * 1000, 0)}
    </span>
  );
}

/** The teacher's controls. Each has a key, so that the class can be run from beside the screen. */
export function ClassBar({ model, game }: Omit<TableProps, 'deck'>): VNode {
  useEffect(() => {
    const moves: Partial<Record<string, PlayMove>> = {
      M: { type: 'show' },
      N: { type: 'next' },
      Escape: { type: 'end' },
      ...Object.fromEntries(game.players.map((_, team) => [team + 1, { type: 'next', team }])),
    };
    const onKey = (event: KeyboardEvent): void => {
      const move = moves[/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? letterOf(event) ?? event.key];
      if (!move || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      model.move(move);
    };
    window.addEventListener('keydown', onKey, true);
    return () => window.removeEventListener('keydown', onKey, true);
  }, [model, game.players.length]);
  return (
    <div class="play-class-bar">
      {game.players.map(({ score }, team) => (
        <Button
          key={team}
          data-team={team}
          title={t('play.point')}
          onClick={() => model.move({ type: 'next', team })}
        >
          {t('play.team', { number: team + 1 })} <strong>{score}</strong> <kbd>{team + 1}</kbd>
        </Button>
      ))}
      <IconButton icon={Undo2} label={t('play.undo')} disabled={!model.before.value} onClick={model.undo} />
      <Button icon={Eye} onClick={() => model.move({ type: 'show' })}>
        {t('play.show')} <kbd>M</kbd>
      </Button>
      <Button icon={ArrowRight} onClick={() => model.move({ type: 'next' })}>
        {t('play.next')} <kbd>N</kbd>
      </Button>
      <Button variant="quiet" onClick={() => model.move({ type: 'end' })}>
        {t('play.end')}
      </Button>
    </div>
  );
}
