import type { Arrow } from '@arrow-exodus/core';
import { DialPiece } from '../../../board/dial/DialPiece';
import { ArrowToken, colourOf } from '../../../board/flight/ArrowToken';
import { Body } from '../../../board/flight/StandingArrow';
import { Tile } from '../../../board/flight/Tile';
import { Icon } from '../../../ui/Icon';
import type { Brush, Tool } from './brush';
import { DEFLECTORS, MIRRORS } from './flight-strokes';

export const PIN_ICON = { path: 'M9 3h6l-1 6 4 4v2H6v-2l4-4zM12 15v6' };

const LINE_ICONS: Partial<Record<Tool, { path: string }>> = {
  move: { path: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3' },
  erase: { path: 'M20 20H8l-4.5-4.5L15 4l6 6-10 10M9 10l6 6' },
  pin: PIN_ICON,
};

/** A tool's picture: the very thing that it would draw now. */
export function ToolIcon({ brush }: { brush: Brush }) {
  const icon = LINE_ICONS[brush.tool];
  if (icon) return <Icon name={icon} />;
  return (
    <svg className="board-picture tool-icon" viewBox="-.56 -.56 1.12 1.12" aria-hidden="true">
      <Sample {...brush} />
    </svg>
  );
}

function Sample({ tool, heading, steps, lock }: Brush) {
  const signs: Partial<Record<Tool, string>> = {
    wall: '%',
    pit: 'o',
    portal: '1',
    mirror: MIRRORS[heading % 2],
    deflector: DEFLECTORS[heading],
  };
  const sign = signs[tool];
  if (sign) return <Tile sign={sign} />;
  if (tool === 'stone') return <path className="stone" d="M-.33-.33h.66v.66h-.66z" />;
  if (tool === 'needle')
    return (
      <g transform="scale(1.3)">
        <DialPiece index={0} hue={0} piece={{ cells: [[0, 0]], dir: heading }} />
      </g>
    );
  if (tool === 'piece') {
    return (
      <g transform="translate(.12 -.2) scale(.5)">
        <DialPiece
          index={0}
          hue={0}
          piece={{
            cells: [
              [-1, 0],
              [0, 0],
              [0, 1],
            ],
            dir: heading,
          }}
        />
      </g>
    );
  }
  const kinds: Partial<Record<Tool, Partial<Arrow>>> = {
    spinner: { spin: true },
    stepper: { steps },
    twin: { twin: 'a' },
    long: { tail: [[0, 1]] },
  };
  const arrow: Arrow = { at: [0, 0], dir: 'up', ...kinds[tool] };
  const isLong = tool === 'long';
  return (
    <g
      style={{ color: colourOf(arrow, 0) }}
      transform={isLong ? 'translate(.22 -.22) scale(.66)' : undefined}
    >
      {isLong && <Body path="M0 0h-.85v.85" />}
      <ArrowToken
        arrow={arrow}
        degrees={isLong ? 90 : heading * 90}
        lockLeft={tool === 'lock' ? lock : 0}
      />
    </g>
  );
}
