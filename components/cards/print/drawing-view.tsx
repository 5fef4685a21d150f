import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { type Art, type Drawing, EM, type Path } from '../../../engine/cards/print/drawing.ts';
import { pathData } from '../../../engine/cards/print/paths.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import type { Typeface } from '../../../engine/cards/symbols/symbol.ts';
import { BASELINE, fontOf, isolated } from './typeface.ts';

interface DrawingViewProps {
  readonly drawing: Drawing;
  readonly typeface: Typeface;
  /** Undefined while the picture loads. */
  readonly urlOf: (art: Art, colour?: string) => string | undefined;
}

/** A printed drawing as SVG elements, in mm. */
function DrawingView({ drawing, ...view }: DrawingViewProps): VNode {
  const elements = drawing.map((mark) => {
    switch (mark.kind) {
      case 'fill':
        return <path d={pathData(mark.path)} fill={mark.colour} />;
      case 'stroke': {
        const { colour, width, dash } = mark.pen;
        return (
          <path
            d={pathData(mark.path)}
            fill="none"
            stroke={colour}
            stroke-width={width}
            stroke-dasharray={dash}
          />
        );
      }
      case 'clip':
        return <ClippedDrawing path={mark.path} drawing={mark.drawing} {...view} />;
      case 'place':
        return (
          <g transform={`translate(${mark.at.x} ${mark.at.y}) rotate(${mark.at.turn}) scale(${mark.scale})`}>
            <DrawingView drawing={mark.drawing} {...view} />
          </g>
        );
      default:
        return mark.art.kind === 'text' ? (
          <text
            y={BASELINE * EM}
            style={{ font: fontOf(view.typeface, EM, mark.art.bold) }}
            fill={mark.colour}
          >
            {isolated(mark.art.text)}
          </text>
        ) : (
          <image
            href={view.urlOf(mark.art, mark.colour)}
            x={-FRAME / 2}
            y={-FRAME / 2}
            width={FRAME}
            height={FRAME}
          />
        );
    }
  });
  return <>{elements}</>;
}

export function ClippedDrawing({ path, ...view }: DrawingViewProps & { readonly path: Path }): VNode {
  const id = useId();
  return (
    <g clip-path={`url(#${id})`}>
      <clipPath id={id}>
        <path d={pathData(path)} />
      </clipPath>
      <DrawingView {...view} />
    </g>
  );
}
