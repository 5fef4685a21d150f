import { Gift } from 'lucide-preact';
import type { VNode } from 'preact';
import { gradesOf, MOST_SHOVELS } from '../../../../engine/board/game/game.ts';
import type { Move } from '../../../../engine/board/game/move.ts';
import { LIMITS } from '../../../../engine/shared/limits.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
import { More } from '../../../shared/controls/more.tsx';
import { NumberField } from '../../../shared/controls/number-field.tsx';
import { Select } from '../../../shared/controls/select.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { BoardProps } from '../model/board-model.ts';
import { treasureName } from '../names.ts';

const MOST_FLOORS = 9999;

/** All but the letters are moves, and are undone like them. */
export function FloorSettings({ model }: BoardProps): VNode {
  const { game, number, stock, spent, durability } = model.floor.state.value;
  const play = (move: Move): void => model.floor.play([move]);
  return (
    <>
      <div class="fields">
        <NumberField
          label={t(`games.number.${game.words}`)}
          min={1}
          max={MOST_FLOORS}
          value={number}
          onChange={(entered) => play({ type: 'number', number: entered })}
        />
        <NumberField
          label={t('board.stock')}
          min={0}
          max={MOST_SHOVELS}
          value={stock ?? 0}
          onChange={(shovels) => play({ type: 'stock', shovels: shovels || null })}
        />
      </div>
      {game.skillSlots && (
        <Button icon={Gift} disabled={spent === 0} onClick={() => play({ type: 'refund' })}>
          {t('board.refund')}
        </Button>
      )}
      {game.grid === 'square' && (
        <Checkbox
          label={t('board.lettersOnRows')}
          value={game.lettersOnRows ?? false}
          onChange={(onRows) => model.floor.store.dispatch({ type: 'letters', table: game.id, onRows })}
        />
      )}
      {gradesOf(durability).length > 1 && <DurabilityFields model={model} />}
    </>
  );
}

/** The choice of all kinds. */
const ALL = -1;

export function KindFilter({ model }: BoardProps): VNode {
  const { game, treasures } = model.floor.state.value;
  const kinds = treasures.flatMap((treasure, value) =>
    treasure.count > 0 ? [{ value, label: treasureName(game, treasure) }] : [],
  );
  return (
    <Select
      label={t('board.filter')}
      choices={[{ value: ALL, label: t('board.filter.all') }, ...kinds]}
      value={model.filter.value ?? ALL}
      onChange={(kind) => model.showOnly(kind === ALL ? undefined : kind)}
    />
  );
}

function DurabilityFields({ model: { floor } }: BoardProps): VNode {
  const { durability } = floor.state.value;
  const change = (part: Partial<typeof durability>): void =>
    floor.play([{ type: 'durability', durability: { ...durability, ...part } }]);
  return (
    <More label={t('board.durability')}>
      <div class="fields">
        {gradesOf(durability).map((grade) => (
          <NumberField
            key={grade}
            label={t(`board.grade.${grade}`)}
            min={1}
            max={LIMITS.hits}
            value={durability.hits[grade] ?? 1}
            onChange={(hits) => change({ hits: { ...durability.hits, [grade]: hits } })}
          />
        ))}
      </div>
      <Checkbox
        label={t('board.durability.chains')}
        value={durability.chains}
        onChange={(chains) => change({ chains })}
      />
    </More>
  );
}
