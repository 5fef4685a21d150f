import { Gem, Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { isGrade } from '../../../engine/game/input.ts';
import { lastFired } from '../../../engine/game/practice.ts';
import { tileName } from '../../../engine/game/tile-name.ts';
import { Button } from '../../controls/button.tsx';
import { t } from '../../i18n/text.ts';
import type { BoardModel, BoardProps } from '../model/board-model.ts';
import { brushName, skillName } from '../names.ts';
import { PlacementPicker } from './placement-picker.tsx';
import { TileMenu } from './tile-menu.tsx';
import './prompt.css';

/** What follows from the last input. Its height changes, so it belongs below the board. */
export function Prompt({ model }: BoardProps): VNode {
  const { input, floor } = model;
  const mode = input.mode.value;
  if (mode.kind === 'placing') return <PlacementPicker model={model} placing={mode} />;
  if (input.editing.value !== undefined) return <TileMenu model={model} tile={input.editing.value} />;
  const fired = floor.isPractice.value ? lastFired(floor.table.value.floor, floor.state.value) : [];
  const hasDoubts = input.doubted.value.length > 0 && model.outlook.value.kind !== 'finished';
  const asksFree = input.question.value?.count === 0;
  return (
    <div class="prompt">
      {hasDoubts && <Doubts model={model} />}
      {asksFree && <FreeQuestion model={model} />}
      {fired.map((skill) => (
        <p key={skill.id} class="prompt-fired" role="status">
          <Sparkles size={14} aria-hidden="true" />
          {skillName(skill)}
        </p>
      ))}
      {input.isDragRefused.value && <p role="alert">{t('board.hint.refused')}</p>}
      {!hasDoubts && !asksFree && fired.length === 0 && <p class="hint">{hintOf(model)}</p>}
    </div>
  );
}

function Doubts({ model: { input, floor } }: BoardProps): VNode {
  const game = floor.game.value;
  return (
    <div class="prompt-row">
      <span>{t(`games.reallyEmpty.${game.words}`)}</span>
      {input.doubted.value.map((tile) => (
        <Button key={tile} icon={Gem} class="prompt-claim" onClick={() => input.claim(tile)}>
          {t(`games.claim.${game.words}`, { tile: tileName(game, tile) })}
          {tile === input.cursor.value && <kbd>T</kbd>}
        </Button>
      ))}
    </div>
  );
}

function FreeQuestion({ model: { input } }: BoardProps): VNode {
  return (
    <div class="prompt-row">
      <span role="status">{t('board.ask.free')}</span>
      <Button aria-keyshortcuts="G" onClick={() => input.answerFree()}>
        {t('board.ask.wasFree')} <kbd>G</kbd>
      </Button>
      <Button onClick={() => input.answerUnfired()}>{t('board.ask.unfired')}</Button>
    </div>
  );
}

function hintOf({ input, floor, outlook }: BoardModel): string {
  const { words } = floor.game.value;
  const mode = input.mode.value;
  if (floor.isPractice.value) return t('board.hint.practice');
  if (outlook.value.kind === 'contradiction') return t('board.hint.conflict');
  if (mode.kind !== 'brush') return t('board.hint.answer');
  if (isGrade(mode.brush)) return t('board.hint.paint', { grade: brushName(mode.brush, words) });
  return mode.brush === 'dig' ? t(`games.hint.${words}`) : t(`board.hint.${mode.brush}`);
}
