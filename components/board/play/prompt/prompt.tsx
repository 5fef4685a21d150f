import { Sparkles } from 'lucide-preact';
import type { VNode } from 'preact';
import { lastFired } from '../../../../engine/board/game/practice.ts';
import { tileName } from '../../../../engine/board/game/tile-name.ts';
import type { Skill } from '../../../../engine/board/skills/skill.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { t } from '../../../shared/texts/text.ts';
import type { BoardModel, BoardProps } from '../model/board-model.ts';
import { isTouch, pointerText, skillName, treasureName } from '../names.ts';
import { styleOf } from '../wordings.ts';
import { PlacementPicker } from './placement-picker.tsx';
import { pointingAt } from './pointing.ts';
import { TileMenu } from './tile-menu.tsx';
import './prompt.css';

/** What follows from the last input. Its height changes, so it belongs below the board. */
export function Prompt({ model }: BoardProps): VNode | null {
  const { input, floor } = model;
  const mode = input.mode.value;
  if (mode.kind === 'placing') return <PlacementPicker model={model} placing={mode} />;
  if (input.editing.value !== undefined) return <TileMenu model={model} tile={input.editing.value} />;
  const fired = floor.isPractice.value ? lastFired(floor.log.value.floor, floor.state.value) : [];
  const { deduced, digs } = floor.state.value;
  const justDeduced = deduced.filter((tile) => digs.at(-1)?.opened.includes(tile));
  const [kind, isByHand] = [model.filter.value, !model.isWatched.value];
  const lines = [
    kind !== undefined && <OnlyKind key="kind" model={model} kind={kind} />,
    ...justDeduced.map((tile) => <Deduced key={tile} model={model} tile={tile} />),
    isByHand && input.doubted.value.length > 0 && <Doubts key="doubts" model={model} />,
    input.freeQuestions.value.length > 0 && <FreeQuestion key="free" model={model} />,
    isByHand && model.outlook.value.kind === 'open' && model.diggable.value.length > 0 && (
      <DigOut key="located" model={model} />
    ),
    ...fired.map((skill) => <Fired key={skill.id} skill={skill} />),
  ].filter(Boolean);
  const hint = hintOf(model);
  if (lines.length === 0 && !hint) return null;
  const showsHint = lines.length === 0 || input.isDragRefused.value;
  return (
    <div class="prompt" aria-live="polite">
      {lines}
      {showsHint && <p class="hint">{hint}</p>}
    </div>
  );
}

function Doubts({ model: { input, floor } }: BoardProps): VNode {
  const game = floor.game.value;
  const doubted = input.doubted.value.toSorted((one, other) => one - other);
  return (
    <div class="prompt-row">
      <span>{t(`games.reallyEmpty.${game.words}`)}</span>
      {doubted.map((tile) => {
        const label = t(`games.claim.${game.words}`, { tile: tileName(game, tile) });
        const claim = {
          icon: styleOf(game).find,
          class: 'prompt-claim',
          onClick: () => input.claim(tile),
          ...pointingAt(input, [tile]),
        };
        return doubted.length > 1 ? (
          <Button key={tile} {...claim} aria-label={label} title={label}>
            {tileName(game, tile)}
          </Button>
        ) : (
          <Button key={tile} {...claim}>
            {label} {tile === input.cursor.value && <kbd>T</kbd>}
          </Button>
        );
      })}
    </div>
  );
}

function Deduced({ model: { input, floor }, tile }: BoardProps & { readonly tile: number }): VNode {
  const game = floor.game.value;
  return (
    <div class="prompt-row">
      <span>{t('board.deduced.told', { tile: tileName(game, tile) })}</span>
      <Button
        {...pointingAt(input, [tile])}
        onClick={() => input.apply({ correction: { tile, is: 'empty' } })}
      >
        {t('board.deduced.deny')}
      </Button>
    </div>
  );
}

function DigOut({ model }: BoardProps): VNode {
  const tiles = model.diggable.value;
  return (
    <div class="prompt-row">
      <Button aria-keyshortcuts="F" {...pointingAt(model.input, tiles)} onClick={() => model.digOut()}>
        {t('board.digOut', { count: tiles.length })} <kbd>F</kbd>
      </Button>
    </div>
  );
}

function Fired({ skill }: { skill: Skill }): VNode {
  return (
    <p class="prompt-fired">
      <Sparkles size={14} aria-hidden="true" />
      {skillName(skill)}
    </p>
  );
}

/** Each skill fires only so often, so with two of them the answer names the one. */
function FreeQuestion({ model: { input, floor } }: BoardProps): VNode {
  const { game, digs } = floor.state.value;
  const questions = input.freeQuestions.value;
  return (
    <div class="prompt-row">
      <span>{t('board.ask.free', { tile: tileName(game, digs[questions[0].dig].tile) })}</span>
      {questions.map((question) => (
        <Button key={question.slot} onClick={() => input.answerFree(question)}>
          {questions.length > 1 ? skillName(question.skill) : t('board.ask.wasFree')}
          {question === questions[0] && <kbd>G</kbd>}
        </Button>
      ))}
      <Button onClick={() => input.answerUnfired()}>{t('board.ask.notFree')}</Button>
    </div>
  );
}

function OnlyKind({ model, kind }: BoardProps & { readonly kind: number }): VNode {
  const { game, treasures } = model.floor.state.value;
  return (
    <div class="prompt-row">
      <span>{t('board.filter.only', { name: treasureName(game, treasures[kind]) })}</span>
      <Button onClick={() => model.showOnly(undefined)}>{t('board.filter.all')}</Button>
    </div>
  );
}

/** How to use the board itself. The banner explains a brush, and nobody clicks while Digspot watches. */
function hintOf({ input, floor, outlook, isTeaching, isWatched }: BoardModel): string | undefined {
  const { words } = floor.game.value;
  const { kind } = outlook.value;
  if (input.isDragRefused.value) return t('board.hint.refused');
  if (kind === 'contradiction') return pointerText('board.hint.conflict');
  if (kind === 'answering') return pointerText('board.hint.answer');
  if (kind !== 'open' || isWatched.value || input.brush.value) return undefined;
  if (floor.isPractice.value) return pointerText('board.hint.practice');
  return isTeaching.value ? undefined : t(isTouch() ? `games.touch.${words}` : `games.hint.${words}`);
}
