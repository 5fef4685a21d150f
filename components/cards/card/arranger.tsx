import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Grip, Nudge } from '../../../engine/cards/layout/adjust.ts';
import { type CardPoint, cardPath, grownCard, polygonPath } from '../../../engine/cards/layout/outline.ts';
import { type Arrangement, type ArrangerModel, createArrangerModel } from './arranger-model.ts';
import { ArrangerTools } from './arranger-tools.tsx';
import { CardFace, cardViewBox, type SymbolArt } from './card-view.tsx';
import { Handles } from './handles.tsx';
import './arranger.css';

interface ArrangerProps extends Arrangement {
  readonly art: readonly SymbolArt[];
  readonly colours: readonly (string | undefined)[];
  readonly label: string;
}

/** Arrow keys are the same on every keyboard layout. By key: alone, and with Shift. */
const NUDGES: Record<string, readonly [Nudge, Nudge] | undefined> = {
  ArrowLeft: ['left', 'anticlockwise'],
  ArrowRight: ['right', 'clockwise'],
  ArrowUp: ['up', 'larger'],
  ArrowDown: ['down', 'smaller'],
};

/** A card whose symbols can be moved, turned and resized. */
export function Arranger(props: ArrangerProps): VNode {
  const { options, art, colours, label } = props;
  const stored = useSignal<Arrangement>(props);
  useLayoutEffect(() => {
    stored.value = props;
  }, [props]);
  const model = useMemo(() => createArrangerModel(stored), []);
  const svg = useRef<SVGSVGElement>(null);
  const hintId = useId();
  const selected = model.selected.value;
  const violating = model.violations.value.flatMap(({ symbols }) => symbols);

  function pointOf({ clientX, clientY }: PointerEvent): CardPoint {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [x, y];
  }

  function grab(event: PointerEvent, at: number, grip: Grip): void {
    if (event.button !== 0 || !event.isPrimary) return;
    // A press on a handle would otherwise take the focus from its symbol.
    event.preventDefault();
    svg.current?.querySelectorAll<SVGElement>('.arranger-symbol')[at].focus({ preventScroll: true });
    svg.current?.setPointerCapture(event.pointerId);
    model.grab(at, grip, pointOf(event));
  }

  return (
    <>
      <svg
        ref={svg}
        class="card-view arranger"
        viewBox={cardViewBox(options)}
        role="application"
        aria-label={label}
        aria-describedby={hintId}
        onKeyDown={(event) => pressKey(model, event) && event.preventDefault()}
        onPointerMove={(event) => event.isPrimary && model.dragTo(pointOf(event))}
        onPointerUp={model.drop}
        onPointerCancel={model.cancel}
      >
        <CardFace card={options} placed={model.placed.value} art={art} colours={colours} />
        {selected !== null && (
          <path class="arranger-margin" d={cardPath(grownCard(options, -options.margin))} />
        )}
        {model.figures.value.map(({ body: { symbol }, corners }, at) => (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
          <path
            key={symbol}
            class="arranger-symbol"
            d={polygonPath(corners)}
            role="button"
            tabindex={0}
            aria-label={art.at(symbol)?.name}
            aria-current={at === selected}
            data-troubled={violating.includes(symbol)}
            onFocus={() => {
              model.selected.value = at;
            }}
            onPointerDown={(event) => grab(event, at, 'move')}
          />
        ))}
        {selected !== null && (
          <Handles
            card={options}
            pose={model.figures.value[selected].pose}
            turned={model.turned.value}
            onGrab={(event, grip) => grab(event, selected, grip)}
          />
        )}
      </svg>
      <ArrangerTools {...{ model, art, hintId }} />
    </>
  );
}

/** Tells whether the key did anything. */
function pressKey(model: ArrangerModel, event: KeyboardEvent): boolean {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (key === 'Escape') return model.cancel();
  const nudge = altKey || ctrlKey || metaKey ? undefined : NUDGES[key]?.[shiftKey ? 1 : 0];
  if (nudge) model.nudge(nudge);
  return nudge !== undefined;
}
