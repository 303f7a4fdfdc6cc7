import {
  type Arrow,
  type Cell,
  cellAhead,
  DIRECTIONS,
  type FlightLevelJson,
  type Mechanic,
} from '@arrow-exodus/core';

/** One small change to a level. */
export interface FlightEdit {
  readonly kind: 'turn' | 'move' | 'spin' | 'lock' | 'steps' | 'tile' | 'add' | 'remove';
  /** The cells to mark. For `move`, where the arrow was and where it goes. */
  readonly cells: readonly Cell[];
  /** For `tile`, the cell's new sign. */
  readonly sign?: string;
  /** The change in English. */
  readonly sentence: string;
}

/** An edit, not yet made. It may well make the level invalid or unsolvable. */
export interface Offer {
  readonly edit: FlightEdit;
  readonly apply: () => FlightLevelJson;
}

const TILE_CHOICES: [sign: string, name: string, Mechanic?][] = [
  ['.', 'floor'],
  ['%', 'a cracked wall', 'wall'],
  ['o', 'a pit', 'pit'],
  ['/', 'a / mirror', 'mirror'],
  ['\\', 'a \\ mirror', 'mirror'],
  ['N', 'an upward deflector', 'deflector'],
  ['E', 'a rightward deflector', 'deflector'],
  ['S', 'a downward deflector', 'deflector'],
  ['W', 'a leftward deflector', 'deflector'],
];

const FURTHEST_MOVE = 2;
const MOST_STEPS = 3;
const HIGHEST_LOCK = 16;

/** Every small edit that keeps to `mechanics` and touches no pinned cell. */
export function offersFor(
  level: FlightLevelJson,
  mechanics: readonly Mechanic[],
  pinned: readonly Cell[],
): Offer[] {
  const isPinned = ([x, y]: Cell) => pinned.some((pin) => pin[0] === x && pin[1] === y);
  const taken = new Set(level.arrows.flatMap(cellsOf).map(String));
  const isOpen = (cell: Cell) => !taken.has(String(cell)) && !isPinned(cell);
  const isVacant = (cell: Cell) => level.terrain[cell[1]]?.[cell[0]] === '.' && isOpen(cell);
  const cells = level.terrain.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
  return [
    ...level.arrows.flatMap((arrow, i) =>
      cellsOf(arrow).some(isPinned) ? [] : arrowOffers(level, i, mechanics, isVacant),
    ),
    ...cells.filter(isOpen).flatMap((cell) => tileOffers(level, cell, mechanics)),
    ...cells.filter(isVacant).flatMap((cell) => newArrowOffers(level, cell, mechanics)),
  ];
}

function cellsOf({ at, tail = [] }: Arrow): Cell[] {
  return [at, ...tail];
}

function arrowOffers(
  level: FlightLevelJson,
  index: number,
  mechanics: readonly Mechanic[],
  isVacant: (cell: Cell) => boolean,
): Offer[] {
  const arrow = level.arrows[index];
  const { at, tail, spin, steps, twin, lock } = arrow;
  const it = `the arrow at ${at}`;
  const offers: Offer[] = [];
  function offer(kind: FlightEdit['kind'], sentence: string, change: Partial<Arrow>): void {
    const edit = { kind, cells: change.at ? [at, change.at] : [at], sentence };
    const apply = () => ({ ...level, arrows: level.arrows.with(index, { ...arrow, ...change }) });
    offers.push({ edit, apply });
  }

  for (const dir of DIRECTIONS) {
    const facesNeck = String(cellAhead(at, dir)) === String(tail?.[0]);
    if (dir !== arrow.dir && !facesNeck) offer('turn', `Point ${it} ${dir}.`, { dir });
    if (!spin && !tail && !steps && mechanics.includes('spinner')) {
      offer('spin', `Make ${it} a spinner that starts ${dir}.`, { spin: true, dir });
    }
  }
  if (spin) offer('spin', `Stop ${it} spinning.`, { spin: false });

  for (let dy = -FURTHEST_MOVE; dy <= FURTHEST_MOVE && !tail; dy++) {
    for (let dx = -FURTHEST_MOVE; dx <= FURTHEST_MOVE; dx++) {
      const to: Cell = [at[0] + dx, at[1] + dy];
      if (isVacant(to)) offer('move', `Move ${it} to ${to}.`, { at: to });
    }
  }

  const highest = mechanics.includes('lock') ? Math.min(level.arrows.length - 1, HIGHEST_LOCK) : 0;
  for (let count = 1; count <= highest; count++) {
    if (count !== lock) offer('lock', `Give ${it} a lock of ${count}.`, { lock: count });
  }
  if (lock) offer('lock', `Take the lock off ${it}.`, { lock: undefined });

  const mayStep = mechanics.includes('stepper') && !spin && !tail && !twin;
  for (let count = 1; mayStep && count <= MOST_STEPS; count++) {
    if (count !== steps) offer('steps', `Make ${it} a stepper of ${count}.`, { steps: count });
  }

  if (!twin && level.arrows.length > 1) {
    const apply = () => ({ ...level, arrows: level.arrows.toSpliced(index, 1) });
    offers.push({ edit: { kind: 'remove', cells: [at], sentence: `Remove ${it}.` }, apply });
  }
  return offers;
}

/** Portals and stones give a level its shape, so they stay. */
function tileOffers(level: FlightLevelJson, cell: Cell, mechanics: readonly Mechanic[]): Offer[] {
  const [x, y] = cell;
  const row = level.terrain[y];
  if (!TILE_CHOICES.some(([sign]) => sign === row[x])) return [];
  return TILE_CHOICES.filter(
    ([sign, , mechanic]) => sign !== row[x] && (!mechanic || mechanics.includes(mechanic)),
  ).map(([sign, name]) => ({
    edit: { kind: 'tile', cells: [cell], sign, sentence: `Make cell ${cell} ${name}.` },
    apply: () => ({
      ...level,
      terrain: level.terrain.with(y, row.slice(0, x) + sign + row.slice(x + 1)),
    }),
  }));
}

function newArrowOffers(level: FlightLevelJson, at: Cell, mechanics: readonly Mechanic[]): Offer[] {
  const spins = mechanics.includes('spinner') ? [false, true] : [false];
  return DIRECTIONS.flatMap((dir) =>
    spins.map((spin) => ({
      edit: {
        kind: 'add' as const,
        cells: [at],
        sentence: `Add ${spin ? 'a spinner' : 'an arrow'} at ${at}, pointing ${dir}.`,
      },
      apply: () => ({ ...level, arrows: [...level.arrows, { at, dir, spin }] }),
    })),
  );
}
