import {
  type Arrow,
  DIRECTIONS,
  type FlightLevelJson,
  type LevelJson,
  TILES,
} from '@arrow-exodus/core';
import { Thumbnail } from '../../../board/Thumbnail';
import { Icon } from '../../../ui/Icon';
import type { Brush, Tool } from './brush';
import { signOf } from './tile-strokes';

export const PIN_ICON = { path: 'M9 3h6l-1 6 4 4v2H6v-2l4-4zM12 15v6' };

export const SHAPE_ICON = { path: 'M12 20 4.5 12.5a4.6 4.6 0 0 1 7.5-5.3 4.6 4.6 0 0 1 7.5 5.3z' };

const LINE_ICONS: Partial<Record<Tool, { path: string }>> = {
  move: { path: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3' },
  erase: { path: 'M20 20H8l-4.5-4.5L15 4l6 6-10 10M9 10l6 6' },
  pin: PIN_ICON,
  shape: SHAPE_ICON,
};

const around = (x: number, y: number, side: number) => ({
  left: x - side / 2,
  top: y - side / 2,
  width: side,
  height: side,
});

const ONE_CELL = around(0, 0, 1.12);
const VIEWS: Partial<Record<Tool, typeof ONE_CELL>> = {
  long: around(0.5, 0.5, 2),
  needle: around(0, 0, 0.86),
  piece: around(-0.25, 0.4, 2.24),
};

/** A tool's picture: the very thing that it would draw now. */
export function ToolIcon({ brush }: { brush: Brush }) {
  const icon = LINE_ICONS[brush.tool];
  if (icon) return <Icon name={icon} />;
  return <Thumbnail bare level={sampleOf(brush)} view={VIEWS[brush.tool] ?? ONE_CELL} />;
}

function sampleOf({ tool, heading, steps, lock, key }: Brush): LevelJson {
  const at = [0, 0] as const;
  const cell = (sign: string, more?: Partial<FlightLevelJson>) => ({
    terrain: [sign],
    arrows: [],
    ...more,
  });
  if (tool === 'gate' || tool === 'shutter')
    return cell('.', { gates: [{ at, key, shuts: tool === 'shutter' }] });
  if (tool === 'oneUse') return cell(signOf('deflector', heading), { oneUse: [at] });
  const kind = TILES.find((tile) => tile.kind === tool)?.kind;
  if (kind) return cell(signOf(kind, kind === 'portal' ? 0 : heading));
  if (tool === 'needle' || tool === 'piece') {
    const cells = tool === 'needle' ? [at] : ([[-1, 0], at, [0, 1]] as const);
    return { rules: 'dial', radius: 1, pieces: [{ cells, dir: heading }] };
  }
  const kinds: Partial<Record<Tool, Partial<Arrow>>> = {
    spinner: { spin: true },
    stepper: { steps },
    slider: { slide: true },
    key: { key },
    lock: { lock },
    twin: { twin: 'a' },
    long: { at: [1, 0], dir: 'right', tail: [at, [0, 1]] },
  };
  return cell('.', {
    arrows: [{ at, dir: DIRECTIONS[heading % DIRECTIONS.length], ...kinds[tool] }],
  });
}
