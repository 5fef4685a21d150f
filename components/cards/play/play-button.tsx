import { useSignal } from '@preact/signals';
import { Download, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlayArt, PlayableDeck } from '../../../engine/cards/play/playable.ts';
import { playableDeck, shownSymbols } from '../../../engine/cards/play/prepare.ts';
import type { Drawable, Side } from '../../../engine/cards/symbols/symbol.ts';
import { type Outcome, outcomeOf } from '../../../engine/shared/errors.ts';
import type { Job } from '../../../engine/shared/job.ts';
import { Button } from '../../shared/controls/button.tsx';
import { Notice } from '../../shared/controls/notice.tsx';
import { describeFault, t } from '../../shared/texts/text.ts';
import { useLoaded } from '../card/use-loaded.ts';
import { shownName } from '../symbols/symbol-name.ts';
import type { CardsModel } from '../tab/cards-model.ts';
import type { BestTimes } from './play-model.ts';
import { PlayView } from './play-view.tsx';

export interface PlayServices {
  readonly paint: Job<readonly Drawable[], PlayArt[]>;
  readonly bestTimes: BestTimes;
  /** Gives the file's name. */
  save(deck: PlayableDeck): Promise<string>;
}

interface PlayProps {
  readonly model: CardsModel;
  readonly services: PlayServices;
}

export function PlayButton(props: PlayProps): VNode {
  const isOpen = useSignal(false);
  const toggle = (): void => {
    isOpen.value = !isOpen.value;
  };
  return (
    <>
      <Button icon={Play} onClick={toggle}>
        {t('play.open')}
      </Button>
      {isOpen.value && <PlayDialog {...props} onClose={toggle} />}
    </>
  );
}

/** No card shows a picture's name, which is often its file's, so a saved game has none. */
function nameToShare(side: Side): string {
  return side.kind === 'picture' ? '' : shownName(side);
}

function PlayDialog({ model, services, onClose }: PlayProps & { readonly onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const saved = useSignal<Outcome<string>>();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    return () => dialog.current?.close();
  }, []);

  const { plan, missing, fault } = model.preview;
  const isReady = missing.value === 0 && !model.symbols.busy.value;
  const prepared = useLoaded(JSON.stringify(isReady && plan.value.bases), async (signal) => {
    if (!isReady) return undefined;
    const [shown, stored] = [plan.value, model.library.deck.value];
    const art = await services.paint(shownSymbols(shown), { signal });
    return {
      own: playableDeck(shown, stored, art, shownName),
      shared: playableDeck(shown, stored, art, nameToShare),
    };
  });
  const decks = prepared && 'value' in prepared ? prepared.value : undefined;
  const failure = fault.value ?? (prepared && 'fault' in prepared ? prepared.fault : undefined);

  async function save(deck: PlayableDeck): Promise<void> {
    saved.value = await outcomeOf(() => services.save(deck));
  }

  return (
    <dialog
      ref={dialog}
      class="play-dialog"
      aria-label={t('play.open')}
      onCancel={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      {decks ? (
        <PlayView deck={decks.own} bestTimes={services.bestTimes} onClose={onClose}>
          <Button variant="quiet" icon={Download} onClick={() => save(decks.shared)}>
            {t('play.save')}
          </Button>
          {saved.value && 'fault' in saved.value && (
            <Notice tone="error">{describeFault(saved.value.fault)}</Notice>
          )}
          {saved.value && 'value' in saved.value && (
            <Notice tone="success">{t('play.saved', { name: saved.value.value })}</Notice>
          )}
        </PlayView>
      ) : (
        <div class="play">
          <div class="play-sheet">
            {failure ? (
              <Notice tone="error">{describeFault(failure)}</Notice>
            ) : (
              <p role="status">{t('play.preparing')}</p>
            )}
            <Button onClick={onClose}>{t('common.close')}</Button>
          </div>
        </div>
      )}
    </dialog>
  );
}
