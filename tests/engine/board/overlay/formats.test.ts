import { expect, test } from 'vitest';
import { preferencesStore } from '../../../../engine/board/overlay/preferences.ts';
import { alignmentsStore, keptAt } from '../../../../engine/board/reading/alignments.ts';
import { readEnvelope } from '../../../../services/shared/storage/envelope.ts';
import sample from '../../../fixtures/formats/overlay-1.json';

test('alignments and preferences of version 1 open with nothing lost', () => {
  for (const store of [alignmentsStore, preferencesStore]) {
    expect(readEnvelope(store, sample[store.key]).data).toEqual(sample[store.key].data);
  }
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
