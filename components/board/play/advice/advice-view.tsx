import { BadgeCheck, CircleDashed } from 'lucide-preact';
import type { VNode } from 'preact';
import { clickMeansMiss } from '../../../../engine/board/game/game.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { describeFault, formatNumber, t } from '../../../shared/texts/text.ts';
import { percentText } from '../heatmap/percent.ts';
import type { BoardProps } from '../model/board-model.ts';
import { ADVICE_KEYS } from '../model/shortcuts.ts';
import { brushName, familyOf } from '../names.ts';
import type { AdviceState, ShownAdvice } from './advice-model.ts';
import './advice-view.css';

type AdviceProps = BoardProps & { readonly advice: ShownAdvice };

/** Always of the same height, so that the board below it never moves. */
export function AdviceView({ model }: BoardProps): VNode {
  const state = model.advice.state.value;
  const current = model.advice.advice.value;
  const shown = state.status === 'waiting' ? state.last : current;
  return (
    <section class="advice" aria-label={t('advice.title')} data-status={state.status}>
      {shown ? (
        <>
          <Outcomes model={model} advice={shown} />
          <div class="advice-facts" inert={!current}>
            <Forecast model={model} advice={shown} />
            <div class="advice-footing">
              <Standing advice={shown} />
              <RunnersUp model={model} advice={shown} />
            </div>
          </div>
        </>
      ) : (
        <p class="advice-message">{describeAbsence(state)}</p>
      )}
      <span class="visually-hidden" role="status">
        {current && t('advice.announce', { tile: tileName(current.board, current.cell) })}
      </span>
    </section>
  );
}

/** The button that records the advised move. Where that means "miss", those for a hit and a sinking follow. */
function Outcomes({ model, advice }: AdviceProps): VNode {
  const game = model.floor.game.value;
  const { words } = game;
  const tile = tileName(advice.board, advice.cell);
  const isCalled = clickMeansMiss(game) && !model.floor.isPractice.value;
  const others = (['treasure', 'sunk'] as const).filter((brush) => model.input.brushes.value.includes(brush));
  const recording = (gesture: keyof typeof ADVICE_KEYS) => ({
    'aria-disabled': !model.advice.advice.value,
    'aria-keyshortcuts': ADVICE_KEYS[gesture],
    onClick: () => model.playAdvised(gesture),
  });
  return (
    <div class="advice-outcomes">
      <Button variant="primary" class="advice-hit" {...recording('dig')}>
        <span class="advice-verb">{isCalled ? brushName('dig', words) : t(`advice.hit.${words}`)}</span>{' '}
        <span class="advice-tile">{tile}</span>
        <kbd>{ADVICE_KEYS.dig}</kbd>
      </Button>
      {isCalled &&
        others.map((gesture) => (
          <Button key={gesture} class="advice-other" {...recording(gesture)}>
            {gesture === 'sunk' && words === 'sploosh' ? t('advice.squidDown') : brushName(gesture, words)}
            <span class="visually-hidden"> {tile}</span> <kbd>{ADVICE_KEYS[gesture]}</kbd>
          </Button>
        ))}
    </div>
  );
}

/** Under a game's limit the chance to finish is the headline, since the average may lie beyond the limit. */
function Forecast({ model, advice }: AdviceProps): VNode {
  const game = model.floor.game.value;
  const finish = model.advice.finish.value;
  const chance = finish && (
    <span
      class="advice-finish"
      data-finish={finish.chance}
      data-stale={finish.isStale}
      title={t('advice.finish.hint')}
    >
      {finish.chance === 0
        ? t('advice.finish.none')
        : t('advice.finish', { chance: percentText(finish.chance, false) })}
    </span>
  );
  const toGo = (
    <span title={t('advice.left.hint')}>
      {t(`advice.left.${game.words}`, { amount: withDigits(advice.expectedShovels, 1) })}
    </span>
  );
  const { board, reason } = advice;
  const why = t(reason.kind === 'sure' ? `advice.sure.${familyOf(game)}` : `advice.reason.${reason.kind}`, {
    tile: 'rival' in reason ? tileName(board, reason.rival) : '',
    count: 'count' in reason ? reason.count : 0,
  });
  return (
    <>
      <strong class="advice-outlook">
        {game.limit ? (chance ?? t('advice.finish', { chance: '…' })) : toGo}
      </strong>
      <p class="advice-reason" title={why}>
        {!game.limit && chance && <>{chance} · </>}
        {why}
      </p>
    </>
  );
}

function Standing({ advice }: Pick<AdviceProps, 'advice'>): VNode {
  const standing = advice.optimal ? 'proven' : 'estimate';
  const Icon = advice.optimal ? BadgeCheck : CircleDashed;
  return (
    <span
      class={`advice-standing advice-${standing}`}
      data-proving={advice.isProving}
      title={t(`advice.hint.${advice.isProving ? 'proving' : standing}`)}
    >
      <Icon size={13} aria-hidden="true" />
      {t(`advice.standing.${standing}`)}
    </span>
  );
}

function RunnersUp({ model: { input }, advice }: AdviceProps): VNode {
  return (
    <ul class="advice-runners" aria-label={t('advice.runnersUp')}>
      {advice.runnersUp.map(({ tile, extra }) => {
        const values = { tile: tileName(advice.board, tile), extra: withDigits(extra, 2) };
        return (
          <li
            key={tile}
            data-lead={t('advice.or')}
            title={t('advice.runnerUp', values)}
            onPointerEnter={() => input.point([tile])}
            onPointerLeave={() => input.point([])}
          >
            <b>{values.tile}</b> +{values.extra}
          </li>
        );
      })}
    </ul>
  );
}

function describeAbsence(state: AdviceState): string {
  if (state.status === 'failed') return t('advice.failed', { cause: describeFault(state.fault) });
  return t(state.status === 'waiting' ? 'advice.waiting' : 'advice.none');
}

function withDigits(value: number, digits: number): string {
  return formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
