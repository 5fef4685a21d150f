import { BadgeCheck, CircleDashed } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Game } from '../../../../engine/board/game/game.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { describeFault, formatNumber, t } from '../../../shared/texts/text.ts';
import { TaskCard } from '../banner/task-card.tsx';
import { percentText } from '../heatmap/percent.ts';
import type { BoardProps } from '../model/board-model.ts';
import { ADVICE_KEYS } from '../model/shortcuts.ts';
import { gestureName } from '../names.ts';
import { styleOf } from '../wordings.ts';
import type { AdviceState, ShownAdvice } from './advice-model.ts';
import { type HitResult, outcomesAt } from './outcomes.ts';
import './advice-view.css';

/** With a stock that is this likely to last, the average says more than the chance. */
const AS_GOOD_AS_SURE = 0.99;

type AdviceProps = BoardProps & { readonly advice: ShownAdvice };

/** Which tile to hit, and under it what the game can answer. */
export function AdviceView({ model }: BoardProps): VNode {
  const game = model.floor.game.value;
  const state = model.advice.state.value;
  const current = model.advice.advice.value;
  const shown = state.status === 'waiting' ? state.last : current;
  const Tool = styleOf(game).tool;
  return (
    <div class="advice" data-status={state.status}>
      {shown ? (
        <TaskCard
          tone="advice"
          title={t('advice.title')}
          heading={
            <>
              <Tool class="advice-badge" size={22} strokeWidth={2.5} aria-hidden="true" />
              {orderOf(game, shown)}
            </>
          }
          text={reasonOf(game, shown)}
          aside={<Forecast model={model} advice={shown} />}
        >
          {!model.isWatched.value && <Outcomes model={model} advice={shown} />}
        </TaskCard>
      ) : (
        <TaskCard tone="plain" title={t('advice.title')} heading="" text={describeAbsence(state)} />
      )}
      <span class="visually-hidden" role="status">
        {current && orderOf(game, current)}
      </span>
    </div>
  );
}

function orderOf(game: Game, { cell }: ShownAdvice): string {
  return t(`advice.hit.${game.words}`, { tile: tileName(game, cell) });
}

/** The likeliest tile needs no reason. */
function reasonOf(game: Game, { reason }: ShownAdvice): string | undefined {
  if (reason.kind === 'likeliest') return undefined;
  if (reason.kind === 'sure') return t(`advice.sure.${styleOf(game).family}`);
  return t(`advice.reason.${reason.kind}`, {
    tile: 'rival' in reason ? tileName(game, reason.rival) : '',
    count: 'count' in reason ? reason.count : 0,
  });
}

/** In practice Digspot plays the game's part, so there is only the hit to make. */
function Outcomes({ model, advice }: AdviceProps): VNode {
  const state = model.floor.state.value;
  const isPractice = model.floor.isPractice.value;
  const outcomes: HitResult[] = isPractice ? ['dig'] : outcomesAt(state, advice);
  const isLocated = model.diggable.value.includes(advice.cell);
  const nameOf = (outcome: HitResult): string => {
    if (isPractice) return t(`games.dig.${state.game.words}`);
    return isLocated && outcome === 'treasure' ? t('board.done') : gestureName(outcome, state.game);
  };
  const keyOf = (outcome: HitResult): string | undefined =>
    outcome === 'empty' && outcomes.includes('dig') ? undefined : ADVICE_KEYS[outcome];
  return (
    <>
      {outcomes.map((outcome) => (
        <Button
          key={outcome}
          variant={isPractice ? 'primary' : 'plain'}
          data-outcome={outcome}
          aria-disabled={!model.advice.advice.value}
          aria-keyshortcuts={keyOf(outcome)}
          onClick={() => model.playAdvised(outcome)}
        >
          {nameOf(outcome)}
          <span class="visually-hidden"> {tileName(state.game, advice.cell)} </span>
          {keyOf(outcome) && <kbd>{keyOf(outcome)}</kbd>}
        </Button>
      ))}
    </>
  );
}

/** Where the shovels may run out, the chance to finish is given, since the average may lie beyond them. */
function Forecast({ model, advice }: AdviceProps): VNode {
  const game = model.floor.game.value;
  const finish = model.advice.finish.value;
  const isAtRisk = finish !== undefined && (game.limit !== undefined || finish.chance < AS_GOOD_AS_SURE);
  const amount = formatNumber(advice.expectedShovels, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const standing = advice.optimal ? 'proven' : 'estimate';
  const Icon = advice.optimal ? BadgeCheck : CircleDashed;
  return (
    <div class="advice-forecast">
      {!game.limit && !isAtRisk && (
        <span title={t('advice.left.hint')}>{t(`advice.left.${game.words}`, { amount })}</span>
      )}
      {isAtRisk && (
        <span data-finish={finish.chance} data-stale={finish.isStale} title={t('advice.finish.hint')}>
          {finish.chance === 0
            ? t('advice.finish.none')
            : t('advice.finish', { chance: percentText(finish.chance, false) })}
        </span>
      )}
      <span
        class={`advice-standing advice-${standing}`}
        data-proving={advice.isProving}
        title={t(`advice.hint.${advice.isProving ? 'proving' : standing}`)}
      >
        <Icon size={12} aria-hidden="true" />
        {t(`advice.standing.${standing}`)}
      </span>
    </div>
  );
}

function describeAbsence(state: AdviceState): string {
  if (state.status === 'failed') return t('advice.failed', { cause: describeFault(state.fault) });
  return t(state.status === 'waiting' ? 'advice.waiting' : 'advice.none');
}
