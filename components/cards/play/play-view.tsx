import { ArrowLeft, Maximize, Play, Trophy, Undo2, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import {
  DEALS_ALONE,
  leadersOf,
  PLAY_MODES,
  type PlayState,
  WINNING_SCORE,
} from '../../../engine/cards/play/game.ts';
import type { PlayableDeck } from '../../../engine/cards/play/playable.ts';
import { Button, IconButton } from '../../shared/controls/button.tsx';
import { Segmented } from '../../shared/controls/segmented.tsx';
import { t } from '../../shared/texts/text.ts';
import { MeaningView, seconds } from './meaning.tsx';
import { PlayCard } from './play-card.tsx';
import { type BestTimes, createPlayModel, type PlayModel } from './play-model.ts';
import { ClassBar, ScoreBar, Table } from './table.tsx';
import './play.css';

const TEAM_COUNTS = [2, 3, 4, 5, 6];

interface PlayViewProps {
  readonly deck: PlayableDeck;
  readonly bestTimes: BestTimes;
  /** Left out in a saved game, where there is nothing behind it. */
  readonly onClose?: () => void;
  /** Shown under Start. */
  readonly children?: ComponentChildren;
}

interface ScreenProps {
  readonly deck: PlayableDeck;
  readonly model: PlayModel;
}

/** The whole game, in the Cards tab and in a saved file alike. It fills its parent. */
export function PlayView({ deck, bestTimes, onClose, children }: PlayViewProps): VNode {
  const model = useMemo(() => createPlayModel(deck, bestTimes), [deck.id]);
  const root = useRef<HTMLDivElement>(null);
  const game = model.game.value;
  const screen = !game ? 'menu' : game.endedAt === null ? 'table' : 'result';
  // A class leaves by way of its result, so that no slip loses the scores.
  const isClassPlaying = game?.mode === 'class' && screen === 'table';
  // What had the focus has gone with the last screen.
  useEffect(() => root.current?.querySelector<HTMLElement>('[data-opens]')?.focus(), [screen]);
  const toggleFullScreen = (): unknown =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : root.current?.requestFullscreen().catch(() => {});
  return (
    <div class="play" ref={root}>
      <div class="play-bar">
        {screen === 'table' && <h1 class="visually-hidden">{deck.name || t('play.title')}</h1>}
        {game && !isClassPlaying && (
          <IconButton icon={ArrowLeft} label={t('play.back')} onClick={model.leave} />
        )}
        {game && screen === 'table' ? <ScoreBar deck={deck} game={game} /> : <span class="play-news" />}
        {document.fullscreenEnabled && (
          <IconButton
            class="play-full-screen"
            icon={Maximize}
            label={t('play.full-screen')}
            onClick={toggleFullScreen}
          />
        )}
        {onClose && screen !== 'table' && <IconButton icon={X} label={t('common.close')} onClick={onClose} />}
      </div>
      {!game && (
        <Menu deck={deck} model={model}>
          {children}
        </Menu>
      )}
      {game && screen === 'table' && <Table deck={deck} model={model} game={game} />}
      {isClassPlaying && <ClassBar model={model} game={game} />}
      {game && screen === 'result' && <Result deck={deck} model={model} game={game} />}
    </div>
  );
}

function Menu({ deck, model, children }: ScreenProps & { readonly children: ComponentChildren }): VNode {
  const [mode, best] = [model.mode.value, model.timeToBeat.value];
  return (
    <div class="play-sheet">
      <div class="play-fan" aria-hidden="true">
        {[0, 1].map((card) => (
          <PlayCard key={card} deck={deck} card={card} />
        ))}
      </div>
      <h1 dir="auto">{deck.name || t('play.title')}</h1>
      <p>{t(`play.rule.${deck.kind}`)}</p>
      <Segmented
        label={t('play.mode')}
        hideLabel
        choices={PLAY_MODES.map((value) => ({ value, label: t(`play.mode.${value}`) }))}
        value={mode}
        onChange={(chosen) => {
          model.mode.value = chosen;
        }}
      />
      <p class="play-about">
        {t(`play.about.${mode}`, { deals: DEALS_ALONE, score: WINNING_SCORE })}{' '}
        {mode === 'alone' && best !== undefined && (
          <strong>{t('play.best', { time: seconds(best, 1) })}</strong>
        )}
      </p>
      {mode === 'class' && (
        <Segmented
          label={t('play.teams')}
          choices={TEAM_COUNTS.map((value) => ({ value, label: String(value) }))}
          value={model.teams.value}
          onChange={(count) => {
            model.teams.value = count;
          }}
        />
      )}
      <Button variant="primary" icon={Play} data-opens onClick={model.start}>
        {t('play.start')}
      </Button>
      {children}
    </div>
  );
}

function Result({ deck, model, game }: ScreenProps & { readonly game: PlayState }): VNode {
  const time = (game.endedAt ?? 0) - game.startedAt;
  const best = model.timeToBeat.value;
  const [leader, ...tied] = leadersOf(game);
  const nameOf = (player: number): string =>
    t(game.mode === 'two' ? 'play.player' : 'play.team', { number: player + 1 });
  const verdict = tied.length > 0 ? t('play.draw') : t('play.wins', { name: nameOf(leader) });
  return (
    <div class="play-sheet play-result">
      <Trophy class="play-trophy" size={56} aria-hidden="true" />
      <h1 tabindex={-1} data-opens>
        {game.mode === 'alone' ? seconds(time, 1) : verdict}
      </h1>
      {game.mode === 'alone' ? (
        <p data-score={game.matched.length}>
          {best === undefined || time < best
            ? t('play.new-best')
            : t('play.best', { time: seconds(best, 1) })}
        </p>
      ) : (
        <ul class="play-list">
          {game.players.map(({ score }, player) => (
            <li key={player}>
              {nameOf(player)} <strong>{score}</strong>
            </li>
          ))}
        </ul>
      )}
      {game.missed.length > 0 && (
        <>
          <h2>{t('play.missed')}</h2>
          <ul class="play-list">
            {game.missed.map((meaning) => (
              <li key={meaning}>
                <MeaningView deck={deck} meaning={meaning} />
              </li>
            ))}
          </ul>
        </>
      )}
      {/* The last pick's own release, or the other player's late tap, may land on this. */}
      <Button variant="primary" icon={Play} class="play-again" onClick={model.start}>
        {t('play.again')}
      </Button>
      {game.mode === 'class' && (
        <Button variant="quiet" icon={Undo2} onClick={model.undo}>
          {t('play.undo')}
        </Button>
      )}
    </div>
  );
}
