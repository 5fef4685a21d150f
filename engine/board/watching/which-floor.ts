// Tells whether the picture shows the floor in play. Holes never close, so closed ones mean another floor. Only a game
// that was seen to close them ends a floor by itself: any other picture may be an old one, or of somebody else's game.
import type { FloorState } from '../game/floor.ts';
import { coverFor } from '../reading/marks.ts';
import { isBroken } from '../reading/tile-art.ts';
import { sharedColours } from '../reading/tiles/swatch.ts';
import {
  age,
  isBreaking,
  isDug,
  isOver,
  ownCover,
  PATIENCE_MS,
  type Track,
  tilesWhere,
  type Watch,
  type World,
} from './state.ts';
import { asSighted, withVerdicts } from './verdicts.ts';

/** One tile may have been misread. */
const LEAST_TELLING = 2;
const MOST_HIGHLIGHTED = 5;

function showsCover(watch: Watch, { sight, verdict, latest }: Track): boolean {
  // An item may be near a cover in its colours, but then it has been so all along.
  const isReplaced = verdict !== undefined && sharedColours(latest, verdict.look) < 1 / 2;
  const isPlain = sight?.by === 'exact' || (sight?.by === 'near' && isReplaced);
  return isPlain && sight.label !== undefined && !isBroken(sight.label) && age(watch, sight.since) > 0;
}

const closedHoles = (watch: Watch): number[] =>
  tilesWhere(watch, (track) => isDug(track) && showsCover(watch, track));

/** A board that has scrolled by whole tiles closes its holes too, but opens as many. */
function opensOthers(watch: Watch): boolean {
  return tilesWhere(watch, isBreaking).length >= LEAST_TELLING;
}

export function showsShiftedHoles(watch: Watch): boolean {
  return closedHoles(watch).length >= LEAST_TELLING && opensOthers(watch);
}

/** The state for a new floor, if the game has dealt one. */
export function dealtAnew(watch: Watch, floor: FloorState): Watch | undefined {
  const [closed, holes] = [closedHoles(watch), tilesWhere(watch, isDug)];
  // Where covers have grades or colours, the new ones may not be known yet.
  const mayStayUnknown =
    floor.game.reveal === 'hit' ? Math.min(holes.length / 2, 2 + holes.length / 5) : holes.length / 2;
  if (holes.length - closed.length >= mayStayUnknown || opensOthers(watch)) return undefined;
  // A game that shows the player's own board in the same place has ships on it.
  const unknown = tilesWhere(watch, (track) => !isDug(track) && track.sight && !track.sight.label);
  if (floor.game.reveal === 'hit' && unknown.length > MOST_HIGHLIGHTED) return undefined;
  const hardened = tilesWhere(watch, (track) => {
    const [is, was] = [track.sight?.label, track.verdict?.label];
    return (
      is &&
      was &&
      !isDug(track) &&
      showsCover(watch, track) &&
      coverFor(is, floor).hits > coverFor(was, floor).hits
    );
  });
  if (closed.length + hardened.length < LEAST_TELLING && !isOver(floor)) return undefined;

  const plain = tilesWhere(watch, (track) => showsCover(watch, track));
  const tracks = withVerdicts(watch, plain, asSighted).tracks.map((track, tile): Track => {
    const { latest, changedAt, stillSince, verdict, sight, cover } = track;
    if (verdict && !sight && !isDug(track))
      return { ...track, verdict: { ...verdict, was: undefined, isNews: true } };
    const look = floor.game.reveal === 'hit' ? ownCover(watch, tile) : undefined;
    const covered = cover &&
      look && { label: cover.label, by: 'exact' as const, look, at: changedAt, isNews: true };
    return { latest, changedAt, stillSince, ...(covered && { cover, verdict: covered }) };
  });
  const clicks = watch.clicks.filter(({ time, isSpent }) => !isSpent && age(watch, time) < PATIENCE_MS);
  // No hole vouches for the place of a fresh board, and beside it the page may look like covers.
  const place = { ...watch.place, isInDoubt: !watch.place.isByHand, searches: 0 };
  return { ...watch, tracks, clicks, place, hidden: undefined, beforeAnswer: undefined };
}

/** One hole that closes was misread. If more do, the picture may not show this floor, or not where it did. */
export function withClosedHoles(watch: Watch): Watch {
  const closed = closedHoles(watch).filter((tile) => watch.tracks[tile].sight?.by === 'exact');
  const isTelling = closed.length >= LEAST_TELLING;
  // A game may turn its tiles back one after the other, or fade its marks in again at each turn.
  const wait = isTelling ? PATIENCE_MS : PATIENCE_MS / 2;
  const hasLasted = closed.every((tile) => age(watch, watch.tracks[tile].stillSince) >= wait);
  if (!hasLasted && !showsShiftedHoles(watch)) return watch;
  const reopened = withVerdicts(watch, closed, asSighted);
  return isTelling
    ? { ...reopened, floor: { ...watch.floor, isShown: false }, place: { ...watch.place, isInDoubt: true } }
    : reopened;
}

/** For a picture that is not yet known to show this floor. `likely`: nothing speaks against it so far. */
export function whichFloor(
  watch: Watch,
  { floor, previousFloor }: World,
): 'same' | 'likely' | 'next' | 'otherFloor' | 'oldFloor' {
  const { tracks, isLive } = watch;
  const holesOf = ({ tiles }: FloorState): Track[] => tracks.filter((_, tile) => tiles[tile]?.hits === 0);
  const isClosed = (track: Track): boolean => track.verdict !== undefined && !isDug(track);
  const holes = holesOf(floor);
  if (holes.some(isClosed)) {
    const isFresh = !tracks.some(isDug) && holes.filter(isClosed).length > holes.length / 2;
    return isLive && isFresh && isOver(floor) ? 'next' : 'otherFloor';
  }
  const previous = isLive && holes.length === 0 && tracks.some(isDug) ? previousFloor() : undefined;
  const oldHoles = previous ? holesOf(previous) : [];
  if (oldHoles.some(isDug) && !oldHoles.some(isClosed)) return 'oldFloor';
  return holes.every(isDug) && tracks.some(({ verdict }) => verdict) ? 'same' : 'likely';
}
