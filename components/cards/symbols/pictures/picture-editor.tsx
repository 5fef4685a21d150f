import { Brush, Check, CopyPlus, PersonStanding, User } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TREATMENTS } from '../../../../engine/cards/symbols/picture-symbol.ts';
import { Button } from '../../../shared/controls/button.tsx';
import { Checkbox } from '../../../shared/controls/checkbox.tsx';
import { Notice } from '../../../shared/controls/notice.tsx';
import { Progress } from '../../../shared/controls/progress.tsx';
import { Segmented } from '../../../shared/controls/segmented.tsx';
import { describeFault, t } from '../../../shared/texts/text.ts';
import { Thumbnail } from '../symbol-grid.tsx';
import type { SymbolService } from '../symbol-service.ts';
import { CropEditor } from './crop-editor.tsx';
import type { CutsModel } from './cuts-model.ts';
import { MaskEditor } from './mask-editor.tsx';
import { createPictureModel, type PictureHandle } from './picture-model.ts';
import { SplitOfferView } from './split-offer.tsx';

interface PictureEditorProps {
  readonly picture: PictureHandle;
  readonly service: SymbolService;
  readonly cuts: CutsModel;
  /** Left out for a picture that goes with a word, and so cannot become several symbols. */
  readonly onAnotherCut?: () => void;
  readonly onUndo?: () => void;
  /** Opens on the choice of a subject, as a further cut does. */
  readonly startsFraming?: boolean;
}

/** How one picture is cut. Give it a key: it stays with the picture that it began with. */
export function PictureEditor(props: PictureEditorProps): VNode | null {
  const { picture, service, cuts, onAnotherCut, onUndo, startsFraming = false } = props;
  const [model] = useState(() => createPictureModel(service, picture));
  const [isMending, setMending] = useState(startsFraming);
  const symbol = picture.read();
  if (!symbol) return null;
  const isSearching = model.isSearching.value;
  const fault = model.fault.value;
  const isOnePerson = symbol.face !== undefined || symbol.faces?.length === 1;
  const other = symbol.head ? 'figure' : 'head';

  const news = (
    <>
      {isSearching && <Progress label={t('symbols.searching')} onCancel={model.cancel} />}
      {fault && <Notice tone="warning">{describeFault(fault)}</Notice>}
    </>
  );
  if (isMending) {
    return (
      <MaskEditor {...{ symbol, model, service, news }} onUndo={model.isChanged() ? onUndo : undefined}>
        <Button icon={Check} onClick={() => setMending(false)}>
          {t('symbols.mend.finish')}
        </Button>
      </MaskEditor>
    );
  }
  const parts = onAnotherCut ? cuts.partsOf(symbol) : [];
  return (
    <>
      <Segmented
        label={t('symbols.treatment')}
        hideLabel
        choices={TREATMENTS.map((value) => ({ value, label: t(`symbols.treatment.${value}`) }))}
        value={isSearching ? 'cutout' : symbol.treatment}
        onChange={model.treat}
      />
      {symbol.treatment === 'round' ? (
        <CropEditor
          symbol={symbol}
          loadPicture={service.loadPicture}
          onChange={(crop) => model.set({ crop })}
        />
      ) : (
        <div class="picture-stage">
          <div class="symbol-dialog-stage symbol-dialog-preview">
            <Thumbnail symbol={symbol} previewUrl={service.previewUrl} />
          </div>
        </div>
      )}
      {news}
      {symbol.status && symbol.status !== 'cropping' && !isSearching && (
        <Notice>{t(`symbols.${symbol.status}`)}</Notice>
      )}
      {parts.length > 0 && <SplitOfferView offer={{ symbol, parts }} cuts={cuts} />}
      <div class="row">
        {isOnePerson && (
          <Button icon={symbol.head ? PersonStanding : User} onClick={() => model.search({ seek: other })}>
            {t(`symbols.seek.${other}`)}
          </Button>
        )}
        <Button icon={Brush} onClick={() => setMending(true)}>
          {t('symbols.mend')}
        </Button>
        {onAnotherCut && (
          <Button icon={CopyPlus} onClick={onAnotherCut}>
            {t('symbols.another-cut')}
          </Button>
        )}
        <Checkbox
          label={t('symbols.border')}
          value={symbol.border ?? false}
          onChange={(border) => model.set({ border })}
        />
        {symbol.brighten !== undefined && (
          <Checkbox
            label={t('symbols.brighten')}
            value={symbol.brighten}
            onChange={(brighten) => model.set({ brighten })}
          />
        )}
      </div>
    </>
  );
}
