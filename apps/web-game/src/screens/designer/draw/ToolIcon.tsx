import { type Arrow, TILES } from '@arrow-exodus/core';
import { DialPiece } from '../../../board/dial/DialPiece';
import { ArrowToken, colourOf } from '../../../board/flight/ArrowToken';
import { Gate } from '../../../board/flight/Gate';
import { keySlots } from '../../../board/flight/keys';
import { Body } from '../../../board/flight/StandingArrow';
import { Tile } from '../../../board/flight/Tile';
import { Icon } from '../../../ui/Icon';
import type { Brush, Tool } from './brush';
import { signOf } from './tile-strokes';

export const PIN_ICON = { path: 'M9 3h6l-1 6 4 4v2H6v-2l4-4zM12 15v6' };

const LINE_ICONS: Partial<Record<Tool, { path: string }>> = {
  move: { path: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3' },
  erase: { path: 'M20 20H8l-4.5-4.5L15 4l6 6-10 10M9 10l6 6' },
  pin: PIN_ICON,
};

/** A tool's picture: the very thing that it would draw now. */
export function ToolIcon({ brush: { key, ...brush } }: { brush: Brush }) {
  const icon = LINE_ICONS[brush.tool];
  if (icon) return <Icon name={icon} />;
  return (
    <svg className="board-picture tool-icon" viewBox="-.56 -.56 1.12 1.12" aria-hidden="true">
      <Sample {...brush} label={key} />
    </svg>
  );
}

function Sample({ tool, heading, steps, lock, label }: Omit<Brush, 'key'> & { label: string }) {
  const slot = keySlots({ terrain: [], arrows: [], gates: [{ at: [0, 0], key: label }] }).get(
    label,
  );
  if (tool === 'gate' || tool === 'shutter')
    return <Gate slot={slot ?? 0} shuts={tool === 'shutter'} closed />;
  if (tool === 'oneUse') return <Tile sign={signOf('deflector', heading)} oneUse />;
  const kind = TILES.find((tile) => tile.kind === tool)?.kind;
  if (kind) return <Tile sign={signOf(kind, kind === 'portal' ? 0 : heading)} />;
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
    slider: { slide: true },
    key: { key: label },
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
        keySlot={tool === 'key' ? slot : undefined}
        lockLeft={tool === 'lock' ? lock : 0}
      />
    </g>
  );
}
