import {
  type Cell,
  type DialLevelJson,
  type DialState,
  type DialTap,
  HEX_STEPS,
  hexCenter,
  hexRing,
  type Piece,
  type Slide,
} from '@arrow-exodus/core';
import { type CSSProperties, memo, useMemo, useState } from 'react';
import { BoardFrame } from '../BoardFrame';
import type { BoardProps, Motion, Point } from '../board-props';
import { Marks } from '../Marks';
import { lineThrough } from '../shapes';
import { type BoardText, useBoardText } from '../text';
import { useMotions } from '../use-motions';
import { colourPieces } from './colouring';
import { DialPiece } from './DialPiece';
import { cellsWithin, hexAt, needleCell, turned } from './hex';
import { turnOfSwipe } from './swipe';
import './dial-board.css';

interface DialBoardProps extends BoardProps {
  /** It need not be valid. */
  level: DialLevelJson;
  /** Default: the start. */
  state?: DialState;
  motion?: Motion<DialTap>;
  /** Play: the board was swiped round. */
  onTurn?(turn: 'left' | 'right'): void;
}

const RIM = 0.95;
/** How much of the last step a blocked piece covers before the two strokes touch. */
const NUDGE = 0.3;

/** The orientation as an angle that always changes the short way round. */
function useDegrees(orientation: number): number {
  const [sixths, setSixths] = useState(orientation);
  const change = ((((orientation - sixths) % 6) + 9) % 6) - 3;
  if (change !== 0) setSixths(sixths + change);
  return (sixths + change) * 60;
}

function describePiece(
  t: BoardText,
  piece: Piece,
  index: number,
  radius: number,
  orientation: number,
): string {
  const places = piece.cells.map((cell) => {
    const [q, r] = turned(cell, orientation);
    return t.hexPlace(r + radius + 1, q + radius + Math.min(0, r) + 1);
  });
  return t.piece(index, t.needles[piece.dir], places.join(t.comma));
}

function slideStyle({ heading, blocker }: Slide, radius: number): CSSProperties {
  const cells = blocker ? blocker.distance - 1 + NUDGE : 2 * radius + 3;
  const [x, y] = hexCenter(HEX_STEPS[heading]);
  return { '--slide': `translate(${x * cells}px, ${y * cells}px)` } as CSSProperties;
}

/** Draws a dial position and reports taps. It knows no rules. Marks and children turn with it. */
export function DialBoard({ level, state, motion, onTurn, ...board }: DialBoardProps) {
  const text = useBoardText();
  const { radius, pieces } = level;
  const { motions, finish } = useMotions(motion, (tap) => tap.slide?.piece);
  const hues = useMemo(() => colourPieces(pieces), [pieces]);
  const orientation = state?.orientation ?? 0;
  const turn = { '--turn': `${useDegrees(orientation)}deg` } as CSSProperties;
  const reach = radius + RIM + 0.1;
  const isHere = (piece: number) => pieces[piece] && (state?.pieces[piece] ?? true);

  function cellAt(point: Point): Cell | undefined {
    const cell = hexAt(point);
    return hexRing(cell) <= radius ? cell : undefined;
  }

  const overlay = (
    <g className="dial-turning" style={turn}>
      {board.children}
      {motions.map(({ id, tap }) => {
        const slide = tap.slide as Slide;
        return (
          <g
            key={id}
            className={slide.blocker ? 'slide-blocked' : 'slide-off'}
            style={slideStyle(slide, radius)}
            onAnimationEnd={() => finish(id)}
          >
            <DialPiece index={slide.piece} piece={pieces[slide.piece]} hue={hues[slide.piece]} />
          </g>
        );
      })}
      <Marks
        round
        marks={board.marks ?? []}
        cellOf={(piece) => (isHere(piece) ? needleCell(pieces[piece]) : undefined)}
        centreOf={hexCenter}
      />
      {board.cursor && (
        <circle
          className="board-cursor"
          r={0.5}
          transform={`translate(${hexCenter(board.cursor)})`}
        />
      )}
    </g>
  );

  return (
    <BoardFrame
      board={board}
      bounds={{ left: -reach, top: -reach, width: 2 * reach, height: 2 * reach }}
      cellAt={cellAt}
      overlay={overlay}
      onDrag={(drag) => {
        const swiped = turnOfSwipe(drag, reach);
        if (swiped) onTurn?.(swiped);
      }}
    >
      <g className="dial-turning" style={turn}>
        <Disc radius={radius} />
        {pieces.map((piece, index) =>
          isHere(index) ? (
            <DialPiece
              // biome-ignore lint/suspicious/noArrayIndexKey: a piece's index is its identity
              key={index}
              index={index}
              piece={piece}
              hue={hues[index]}
              selected={board.selected?.includes(index)}
              away={motions.some(({ tap }) => tap.slide?.piece === index)}
              label={
                board.mode === 'play'
                  ? describePiece(text, piece, index, radius, orientation)
                  : undefined
              }
            />
          ) : null,
        )}
      </g>
    </BoardFrame>
  );
}

/** The plate, with an engraved rim and one gold stud that shows how far it has turned. */
const Disc = memo(function Disc({ radius }: { radius: number }) {
  const rim = radius + RIM;
  const sockets = cellsWithin(radius)
    .map((cell) => lineThrough([hexCenter(cell)]))
    .join('');
  return (
    <>
      <circle className="dial-rim" r={rim} />
      <circle className="dial-ticks" r={rim - 0.16} pathLength={72} />
      <circle className="floor" r={rim - 0.32} />
      <path className="dial-sockets" d={sockets} />
      <circle className="dial-stud" cy={0.16 - rim} r={0.15} />
    </>
  );
});
