import { expect, test } from 'vitest';
import { preferencesStore } from '../../../../engine/board/overlay/preferences.ts';
import { alignmentsStore, keptAt } from '../../../../engine/board/reading/alignments.ts';
import { readEnvelope } from '../../../../services/shared/storage/envelope.ts';
import sample from '../../../fixtures/formats/overlay-1.json';
import second from '../../../fixtures/formats/overlay-2.json';
import third from '../../../fixtures/formats/overlay-3.json';

test.each([sample, third])('alignments of version $alignments.version open whole', ({ alignments }) => {
  expect(readEnvelope(alignmentsStore, alignments).data).toEqual(alignments.data);
});

test.each([sample, second, third])('preferences of version $overlay.version open whole', ({ overlay }) => {
  const { opacity, isFolded, showsAllOdds = false } = overlay.data;
  expect(readEnvelope(preferencesStore, overlay).data).toEqual({ opacity, isFolded, showsAllOdds });
});

test('an alignment replaces only that of its own site and game', () => {
  const [stream, screenshot] = sample.alignments.data;
  const moved = { ...stream, alignment: { ...stream.alignment, x: 0.1 } };
  const otherGame = { ...stream, game: 'battleship' };
  const kept = [otherGame, moved].reduce(alignmentsStore.reduce, sample.alignments.data);
  expect(kept).toEqual([moved, otherGame, screenshot]);
  expect(keptAt(kept, 'https://other.example', stream.game)).toBeUndefined();
});

test('a board of no size counts as damaged', () => {
  const [stream] = sample.alignments.data;
  const data = [{ ...stream, alignment: { ...stream.alignment, scaleX: 0 } }];
  expect(readEnvelope(alignmentsStore, { ...sample.alignments, data })).toBe('damaged');
});
