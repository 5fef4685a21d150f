import type { VNode } from 'preact';
import { place } from '../../../../engine/board/game/input.ts';
import type { Placing } from '../../../../engine/board/game/placing.ts';
import { lookOf } from '../../../../engine/board/position/geometry.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import { percentText } from '../heatmap/percent.ts';
import { Shape } from '../heatmap/shape.tsx';
import type { BoardProps, Option } from '../model/board-model.ts';
import { tileNames, treasureName } from '../names.ts';
import { pointingAt } from './pointing.ts';
import './placement-picker.css';

/** More than this are no help. Picking another tile narrows them down. */
const MOST_SHOWN = 36;

interface PlacementPickerProps extends BoardProps {
  readonly placing: Placing;
  /** Left out, those of the treasure that the player is placing. */
  readonly options?: readonly Option[];
}

/** Thumbnails of the placements still possible, likeliest first. */
export function PlacementPicker({
  model,
  placing,
  options: all = model.options.value,
}: PlacementPickerProps): VNode {
  const { input } = model;
  const { game, treasures } = model.floor.state.value;
  const options = all?.slice(0, MOST_SHOWN) ?? [];
  const around = game.cells.filter((_, tile) => options.some(({ cells }) => cells.includes(tile)));
  return (
    <fieldset class="placement-picker" aria-label={t('board.placing.options')}>
      {options.map((option) => {
        const chance = percentText(option.probability, model.odds.current.value?.exact);
        const name = treasureName(game, treasures[option.treasure]);
        return (
          <Button
            key={String([option.treasure, option.cells])}
            title={name}
            data-placement={option.cells.join()}
            {...pointingAt(input, option.cells)}
            onClick={() => input.apply(place(placing, option))}
          >
            <Shape
              look={lookOf(game.grid, game.pointy)}
              cells={option.cells.map((tile) => game.cells[tile])}
              around={around}
              anchor={game.cells[placing.tiles[0]]}
            />
            {chance}
            <span class="visually-hidden">{` ${name}: ${tileNames(game, option.cells)}`}</span>
          </Button>
        );
      })}
    </fieldset>
  );
}
