import type { Cell } from '@arrow-exodus/core';
import type { Mark, Point, Tone } from './board-props';

/** Each tone has a sign, so that no mark rests on colour alone. */
const SIGNS: Record<Tone, string> = {
  danger: 'M-.07-.07l.14.14m0-.14l-.14.14',
  warning: 'M0-.1v.1m0 .1v0',
  safe: 'M-.09 0l.06.07.12-.14',
  focus: 'M0 0v0',
};

interface MarksProps {
  marks: readonly Mark[];
  cellOf(piece: number): Cell | undefined;
  centreOf(cell: Cell): Point;
  round?: boolean;
}

export function Marks({ marks, cellOf, centreOf, round = false }: MarksProps) {
  return [...marks.entries()].map(([index, { tone, piece, label, ...mark }]) => {
    const cell = piece === undefined ? mark.cell : cellOf(piece);
    if (!cell) return null;
    return (
      <g
        key={`${index} ${cell}`}
        className={`mark tone-${tone}`}
        transform={`translate(${centreOf(cell)})`}
      >
        <g className="upright">
          <rect
            className="mark-ring"
            x={-0.5}
            y={-0.5}
            width={1}
            height={1}
            rx={round ? 0.5 : 0.28}
          />
          {label !== '' && (
            <g className="mark-pin" transform="translate(-.36 -.36)">
              <circle r={0.23} />
              {label ? <Numeral text={label} size={0.33} /> : <path d={SIGNS[tone]} />}
            </g>
          )}
        </g>
      </g>
    );
  });
}

/** Small text, drawn large and scaled down because browsers round tiny font sizes. */
export function Numeral({ text, size = 0.3 }: { text: string | number; size?: number }) {
  const squeeze = Math.min(1, 1.7 / String(text).length);
  return (
    <text className="numeral" y={7} transform={`scale(${(size * squeeze) / 20})`}>
      {text}
    </text>
  );
}
