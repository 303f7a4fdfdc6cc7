import { hexCenter, type Piece } from '@arrow-exodus/core';
import { memo } from 'react';
import { PieceButton } from '../PieceButton';
import { hueOf, lineThrough } from '../shapes';
import { needleCell } from './hex';

/** With a shaft: on six headings, a bare dart's three corners would each look like its point. */
const NEEDLE = 'M-.23-.035H.01v-.11L.25 0 .01.145v-.11h-.24z';

interface DialPieceProps {
  index: number;
  piece: Piece;
  hue: number;
  selected?: boolean;
  /** Hidden while its picture slides. It can still be tapped. */
  away?: boolean;
  /** Present when it can be played. */
  label?: string;
}

export const DialPiece = memo(function DialPiece({
  index,
  piece,
  hue,
  selected,
  away,
  label,
}: DialPieceProps) {
  const body = lineThrough(piece.cells.map(hexCenter));
  const needle = needleCell(piece);
  if (!needle) return null;
  return (
    <g
      className="piece"
      data-piece={label && index}
      data-selected={selected}
      data-away={away}
      style={{ color: hueOf(hue) }}
    >
      <path className="body dial-body-edge" d={body} />
      <path className="body dial-body" d={body} />
      {label && <path className="piece-reach" d={body} />}
      <g transform={`translate(${hexCenter(needle)})`}>
        <g className="upright">
          <circle className="needle-face" r={0.35} />
          <path className="needle" d={NEEDLE} transform={`rotate(${piece.dir * 60})`} />
          {label && <PieceButton label={label} round />}
        </g>
      </g>
    </g>
  );
});
