// No event tells of all the ways that an element can move, so it is looked at: on every frame while things
// are moving, and a few times a second while they rest.

const RESTING_GAP_MS = 100;
/** Frames without a change, after which the page counts as resting. */
const CALM_FRAMES = 20;
const STIRRING_EVENTS = ['scroll', 'resize', 'fullscreenchange', 'pointerlockchange'];

/** Calls `look`, which tells whether anything has moved, now and until `closed` aborts. */
export function pollPosition(look: () => boolean, closed: AbortSignal): void {
  let calm = 0;
  let frame = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function step(): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    if (closed.aborted) return;
    if (++calm < CALM_FRAMES) frame = requestAnimationFrame(step);
    else timer = setTimeout(step, RESTING_GAP_MS);
    if (look()) calm = 0;
  }

  for (const type of STIRRING_EVENTS) addEventListener(type, step, { capture: true, signal: closed });
  step();
}
