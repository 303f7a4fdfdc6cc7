import { type Arrow, DIRECTIONS, type Direction } from '@arrow-exodus/core';
import { Numeral } from '../Marks';
import { DART, hueOf } from '../shapes';
import { kindOf } from './describe';
import { Key } from './Gate';
import { wishOf } from './keys';

/** Long arrows keep to the cool hues, which no special kind uses. */
const LONG_HUES = 3;

// Outlines are relative, so that the edge is the same path begun lower. A transform would do, but
// each costs the browser work on every frame, and a board may have hundreds of arrows.
const ROUND = 'm0-.41a.41.41 0 100 .82.41.41 0 100-.82z';
const SQUARE = 'm-.2-.4h.4q.2 0 .2.2v.4q0 .2-.2.2h-.4q-.2 0-.2-.2v-.4q0-.2.2-.2z';
const OCTAGON = 'm-.18-.41h.36l.23.23v.36l-.23.23h-.36l-.23-.23v-.36z';
const BLOCK = 'm-.36-.4h.72l.04.04v.72l-.04.04h-.72l-.04-.04v-.72z';
const OUTLINES = { slider: BLOCK, plain: SQUARE, long: SQUARE, spinner: ROUND, stepper: OCTAGON };

export const degreesOf = (dir: Direction) => DIRECTIONS.indexOf(dir) * 90;

export function colourOf(arrow: Arrow, index: number): string {
  const kind = kindOf(arrow);
  if (arrow.twin !== undefined && kind !== 'spinner') return 'var(--piece-twin)';
  return kind === 'long' ? hueOf(index, LONG_HUES) : `var(--piece-${kind})`;
}

interface TokenProps {
  arrow: Arrow;
  /** Clockwise from up. It may pass 360, so that a spinner always turns the short way. */
  degrees: number;
  /** How many more arrows must go before its lock opens. */
  lockLeft?: number;
  /** Tells its pair of twins from the others, on a board with several. */
  pairSign?: string;
  keySlot?: number;
}

/** An arrow's head, centred on the origin and drawn in `currentColor`. Its shape tells its kind. */
export function ArrowToken({ arrow, degrees, lockLeft = 0, pairSign, keySlot }: TokenProps) {
  const outline = OUTLINES[kindOf(arrow)];
  return (
    <g className="token" data-locked={lockLeft > 0}>
      <path className="token-edge" d={`M0 .07${outline}`} />
      <path className="token-face" d={outline} />
      <g className="token-needle" style={{ transform: `rotate(${degrees}deg)` }}>
        <path
          className="dart"
          d={DART}
          transform={
            arrow.spin ? 'scale(.86)' : arrow.slide ? 'translate(0 .07) scale(.86)' : undefined
          }
        />
        {arrow.slide && <path className="dart" d="M-.2-.28h.4" />}
        {arrow.spin && (
          <>
            <path className="spin-arc" d="M.1-.3A.32.32 0 01.29-.14" />
            <path className="spin-next" d="M.29-.13L.52 0 .29.13z" />
          </>
        )}
      </g>
      {arrow.steps ? (
        <g className="badge" transform="translate(.3 .3)">
          <circle r={0.19} />
          <Numeral text={arrow.steps} />
        </g>
      ) : null}
      {arrow.twin !== undefined && (
        <g className="badge" transform="translate(-.3 .3)">
          <circle r={0.19} />
          {pairSign ? (
            <g transform="translate(0 -.03)">
              <Numeral text={pairSign} />
            </g>
          ) : (
            <path
              className="badge-link"
              d="M-.04-.055a.055.055 0 100 .11.055.055 0 100-.11zm.08 0a.055.055 0 100 .11.055.055 0 100-.11z"
            />
          )}
        </g>
      )}
      {arrow.key && (
        <Key slot={keySlot ?? Math.max(0, wishOf(arrow.key))} side={arrow.steps ? -1 : 1} />
      )}
      {lockLeft > 0 && (
        <g className="padlock" transform="translate(.31 -.28)">
          <path d="M-.1-.14v-.04a.1.1 0 01.2 0v.04" />
          <rect x={-0.19} y={-0.15} width={0.38} height={0.32} rx={0.07} />
          <Numeral text={lockLeft} />
        </g>
      )}
    </g>
  );
}
