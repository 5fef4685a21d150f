import { BadgeCheck, CircleDashed } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Game } from '../../../../engine/board/game/game.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { describeFault, formatNumber, t } from '../../../shared/texts/text.ts';
import type { AdviceModel, AdviceState, ShownAdvice } from './advice-model.ts';
import './advice-view.css';

interface AdviceViewProps {
  readonly model: AdviceModel;
  readonly words: Game['words'];
  /** The key that hits the advised tile, as it is printed on the keyboard. */
  readonly hitKey?: string;
  readonly onHit: (tile: number) => void;
  /** The pointer is on a tile's name, or has left it. */
  readonly onPoint: (tile: number | null) => void;
}

/** Always of the same height, so that the board below it never moves. */
export function AdviceView({ model, words, hitKey, onHit, onPoint }: AdviceViewProps): VNode {
  const state = model.state.value;
  const current = model.advice.value;
  const shown = state.status === 'waiting' ? state.last : current;
  return (
    <section class="advice" aria-label={t('advice.title')} data-status={state.status}>
      {shown ? (
        <>
          <Button
            variant="primary"
            class="advice-hit"
            aria-disabled={!current}
            aria-keyshortcuts={hitKey}
            onClick={() => current && onHit(current.cell)}
          >
            <span class="advice-verb">{t(`advice.hit.${words}`)}</span>{' '}
            <span class="advice-tile">{tileName(shown.board, shown.cell)}</span>
            {hitKey && <kbd>{hitKey}</kbd>}
          </Button>
          <div class="advice-facts" inert={!current}>
            <Outlook advice={shown} words={words} />
            <p class="advice-reason" title={describeReason(shown)}>
              {describeReason(shown)}
            </p>
            <RunnersUp advice={shown} onPoint={onPoint} />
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

function Outlook({ advice, words }: { advice: ShownAdvice; words: Game['words'] }): VNode {
  const standing = advice.optimal ? 'proven' : 'estimate';
  const Icon = advice.optimal ? BadgeCheck : CircleDashed;
  return (
    <p class="advice-outlook">
      <strong title={t('advice.left.hint')}>
        {t(`advice.left.${words}`, { amount: withDigits(advice.expectedShovels, 1) })}
      </strong>
      <span
        class={`advice-standing advice-${standing}`}
        data-proving={advice.isProving}
        title={t(`advice.hint.${advice.isProving ? 'proving' : standing}`)}
      >
        <Icon size={13} aria-hidden="true" />
        {t(`advice.standing.${standing}`)}
      </span>
    </p>
  );
}

function RunnersUp({ advice, onPoint }: { advice: ShownAdvice } & Pick<AdviceViewProps, 'onPoint'>): VNode {
  return (
    <ul class="advice-runners" aria-label={t('advice.runnersUp')} data-lead={t('advice.or')}>
      {advice.runnersUp.map(({ tile, extra }) => {
        const values = { tile: tileName(advice.board, tile), extra: withDigits(extra, 2) };
        return (
          <li
            key={tile}
            title={t('advice.runnerUp', values)}
            onPointerEnter={() => onPoint(tile)}
            onPointerLeave={() => onPoint(null)}
          >
            <b>{values.tile}</b> +{values.extra}
          </li>
        );
      })}
    </ul>
  );
}

function describeReason({ board, reason }: ShownAdvice): string {
  return t(`advice.reason.${reason.kind}`, {
    tile: 'rival' in reason ? tileName(board, reason.rival) : '',
    count: 'count' in reason ? reason.count : 0,
  });
}

function describeAbsence(state: AdviceState): string {
  if (state.status === 'failed') return t('advice.failed', { cause: describeFault(state.fault) });
  return t(state.status === 'waiting' ? 'advice.waiting' : 'advice.none');
}

function withDigits(value: number, digits: number): string {
  return formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
