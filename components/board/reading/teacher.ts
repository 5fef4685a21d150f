// Turns the player's marks into examples. It follows the floor's log rather than its tiles, because only a
// move that was just made speaks of the picture on show: what an undo brings back does not.
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import type { Step } from '../../../engine/board/game/move.ts';
import { type Frame, isBlank } from '../../../engine/board/reading/frame.ts';
import { looksOf } from '../../../engine/board/reading/learned-art.ts';
import { marksOf, tilingOf } from '../../../engine/board/reading/marks.ts';
import type { FloorModel } from '../play/model/floor-model.ts';
import { type FrameSource, framesOf } from './frame-source.ts';
import type { ReadingServices } from './reading-model.ts';

/** A capture makes the overlay blink, so it waits until the player has paused. */
const CAPTURE_PAUSE_MS = 1500;
/** In frames: a picture that moves for longer than this teaches nothing. */
const PATIENCE = 30;

/** Learns from a frame, and tells whether that changed a look. */
export type Teach = (frame: Frame, cancelled: AbortSignal) => Promise<boolean>;

/** Learns by itself after each of the player's moves, and calls `onLearned` if a look has changed. */
export function createTeacher(
  floor: FloorModel,
  source: ReadonlySignal<FrameSource | undefined>,
  { looks, learn, closed }: ReadingServices,
  onLearned: () => void,
): Teach {
  const moves = computed(() => floor.table.value.floor.steps.filter(isPlayers));
  const moveCount = computed(() => moves.value.length);
  let taught = 0;

  function corrected(): number[] {
    const { tiles } = floor.state.peek();
    const recent = moves.peek().slice(taught).flat();
    return recent.flatMap((move) =>
      move.type === 'grade' && tiles[move.tile]?.origin === 'set' ? [move.tile] : [],
    );
  }

  const teach: Teach = async (frame, cancelled) => {
    const [state, upTo] = [floor.state.peek(), moveCount.peek()];
    const game = state.game.id;
    const known = { tiling: tilingOf(state.game), looks: looksOf(looks.state.peek(), game) };
    const look = await learn(
      { ...known, frame, marks: marksOf(state), corrected: corrected() },
      { signal: cancelled },
    );
    cancelled.throwIfAborted();
    taught = Math.min(upTo, moveCount.peek());
    if (look) looks.dispatch({ type: 'keep', game, look });
    return look !== null;
  };

  async function restingFrame(from: FrameSource, cancelled: AbortSignal): Promise<Frame | undefined> {
    const tiling = tilingOf(floor.game.peek());
    let waited = 0;
    for await (const { frame, settled } of framesOf(from, tiling, cancelled)) {
      if (isBlank(frame)) break;
      if (settled) return frame;
      if (++waited > PATIENCE) return undefined;
    }
    if (corrected().length === 0) return undefined;
    await new Promise((resume) => setTimeout(resume, CAPTURE_PAUSE_MS));
    return cancelled.aborted ? undefined : from.grab(tiling);
  }

  async function study(from: FrameSource, cancelled: AbortSignal): Promise<void> {
    const frame = await restingFrame(from, cancelled);
    if (frame && !cancelled.aborted && (await teach(frame, cancelled))) onLearned();
  }

  let subject: { source?: FrameSource; floor?: string } = {};
  const stop = effect(() => {
    const [from, id, made] = [source.value, floor.id.value, moveCount.value];
    taught = from === subject.source && id === subject.floor ? Math.min(taught, made) : made;
    subject = { source: from, floor: id };
    if (!from || floor.isPractice.value || made === taught) return;
    const work = new AbortController();
    // Nobody asked for this lesson, so its failure is left for the next reading to report.
    Promise.resolve()
      .then(() => study(from, work.signal))
      .catch(() => {});
    return () => work.abort();
  });
  closed?.addEventListener('abort', stop);
  return teach;
}

function isPlayers(step: Step): boolean {
  return step[0]?.type !== 'reading';
}
