import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { type Art, type Drawing, EM, type Path } from '../../../engine/cards/print/drawing.ts';
import { pathData } from '../../../engine/cards/print/paths.ts';
import { FRAME } from '../../../engine/cards/symbols/artwork.ts';
import { BASELINE, isolated } from './type.ts';

interface DrawingViewProps {
  readonly drawing: Drawing;
  /** Undefined while the picture loads. */
  readonly urlOf: (art: Art, colour?: string) => string | undefined;
}

/** A printed drawing as SVG elements, in mm. */
function DrawingView({ drawing, urlOf }: DrawingViewProps): VNode {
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
        return <ClippedDrawing path={mark.path} drawing={mark.drawing} urlOf={urlOf} />;
      case 'place':
        return (
          <g transform={`translate(${mark.at.x} ${mark.at.y}) rotate(${mark.at.turn}) scale(${mark.scale})`}>
            <DrawingView drawing={mark.drawing} urlOf={urlOf} />
          </g>
        );
      default:
        return mark.art.kind === 'text' ? (
          <text y={BASELINE * EM} font-size={EM} font-weight={mark.art.bold ? 700 : 400} fill={mark.colour}>
            {isolated(mark.art.text)}
          </text>
        ) : (
          <image
            href={urlOf(mark.art, mark.colour)}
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
