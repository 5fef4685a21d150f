import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { canUndo } from '../../../../engine/board/game/game-log.ts';
import { type Brush, isGrade, place, sunkByPick } from '../../../../engine/board/game/input.ts';
import type { Placing } from '../../../../engine/board/game/placing.ts';
import type { SkillQuestion } from '../../../../engine/board/game/question.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { formatNumber, t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { gestureName, pointerText, skillName, spentText, tileNames } from '../names.ts';
import { styleOf } from '../wordings.ts';
import { TaskCard } from './task-card.tsx';

export function PlacingTask({ model, placing }: BoardProps & { placing: Placing }): VNode {
  const { input, options } = model;
  const whole = options.value?.find(({ cells }) => cells.length === placing.tiles.length);
  const sunkBy = sunkByPick(model.floor.state.value, placing);
  return (
    <TaskCard
      tone="treasure"
      title={t(placing.sunk ? 'board.placing.sunk' : 'board.placing.title')}
      text={pointerText(options.value?.length === 0 ? 'board.placing.none' : 'board.placing.hint')}
    >
      {whole && (
        <Button variant="primary" onClick={() => input.apply(place(placing, whole))}>
          {t('board.placing.whole')}
        </Button>
      )}
      {sunkBy && (
        <Button onClick={() => input.apply(sunkBy)}>
          {t('board.placing.sunkBy', { tile: tileNames(model.floor.game.value, [placing.tiles[0]]) })}
        </Button>
      )}
      <Button aria-keyshortcuts="Escape" onClick={() => input.escape()}>
        {t('board.placing.unknown')}
      </Button>
    </TaskCard>
  );
}

export function AnsweringTask({ model, question }: BoardProps & { question: SkillQuestion }): VNode {
  const { skill, count } = question;
  const effect = skill.effect === 'splash' || skill.effect === 'mark' ? skill.effect : 'fragile';
  return (
    <TaskCard title={t(`board.ask.${effect}`, { count })} text={skillName(skill)}>
      <Button aria-keyshortcuts="Escape" onClick={() => model.input.answerUnfired()}>
        {t('board.ask.unfired')}
      </Button>
    </TaskCard>
  );
}

interface ContradictionProps extends BoardProps {
  readonly empty: readonly number[];
  readonly found: readonly number[];
}

export function ContradictionTask({ model, empty, found }: ContradictionProps): VNode {
  const game = model.floor.game.value;
  const causes = [
    empty.length > 0 &&
      t(`board.conflict.empty.${styleOf(game).family}`, {
        tiles: tileNames(game, empty),
        count: empty.length,
      }),
    found.length > 0 && t(`board.conflict.found.${styleOf(game).family}`, { tiles: tileNames(game, found) }),
  ].filter(Boolean);
  return (
    <TaskCard
      tone="error"
      title={t('board.conflict.title')}
      text={causes.join(' ') || t('board.conflict.board')}
    >
      <Button icon={Undo2} disabled={!canUndo(model.floor.log.value)} onClick={() => model.undo()}>
        {t('board.undo')}
      </Button>
    </TaskCard>
  );
}

export function DigTheseTask({ model, tiles }: BoardProps & { tiles: readonly number[] }): VNode {
  const game = model.floor.game.value;
  const finish = model.advice.finish.value;
  const facts = [finish?.chance === 0 && !finish.isStale && t('advice.finish.none'), tileNames(game, tiles)];
  return (
    <TaskCard
      tone="treasure"
      title={t(`games.digThese.${game.words}`)}
      text={facts.filter(Boolean).join(' · ')}
    >
      {!model.isWatched.value && (
        <Button variant="primary" aria-keyshortcuts="F" onClick={() => model.digOut()}>
          {t('board.finish')} <kbd>F</kbd>
        </Button>
      )}
    </TaskCard>
  );
}

export function FinishedTask({ model }: BoardProps): VNode {
  const state = model.floor.state.value;
  const { game, count, spent } = state;
  const { expected } = model.floor.log.value.floor;
  const facts = [
    spentText(state),
    spent > (game.limit ?? Infinity) && t('board.limit.over', { count: game.limit ?? 0 }),
    expected !== undefined &&
      count !== 'uncounted' &&
      t('board.expected', { amount: formatNumber(expected, { maximumFractionDigits: 1 }) }),
  ];
  return (
    <TaskCard
      tone="treasure"
      title={t(`games.finished.${game.words}`)}
      text={facts.filter(Boolean).join(' · ')}
    >
      <NextFloor model={model} />
    </TaskCard>
  );
}

export function LostTask({ model }: BoardProps): VNode {
  const state = model.floor.state.value;
  const { words } = state.game;
  return (
    <TaskCard tone="plain" title={t(`games.lost.${words}`)} text={spentText(state)}>
      <NextFloor model={model} />
    </TaskCard>
  );
}

function NextFloor({ model }: BoardProps): VNode {
  return (
    <Button variant="primary" aria-keyshortcuts="N" onClick={() => model.nextFloor()}>
      {t(`games.next.${model.floor.game.value.words}`)} <kbd>N</kbd>
    </Button>
  );
}

/** While a brush is taken up, a click does not do what the advice would suggest. */
export function BrushTask({ model, brush }: BoardProps & { brush: Exclude<Brush, 'dig'> }): VNode {
  const game = model.floor.game.value;
  const isPaint = isGrade(brush);
  const name = gestureName(brush, game);
  return (
    <TaskCard
      title={brush === 'edit' ? name : t('board.brush.title', { name })}
      text={pointerText(
        brush === 'treasure'
          ? `board.hint.treasure.${styleOf(game).family}`
          : `board.hint.${isPaint ? 'paint' : brush}`,
      )}
    >
      <Button
        variant={isPaint ? 'primary' : 'plain'}
        aria-keyshortcuts="Escape"
        onClick={() => model.input.chooseBrush('dig')}
      >
        {t(isPaint ? 'board.done' : 'common.cancel')}
      </Button>
    </TaskCard>
  );
}
