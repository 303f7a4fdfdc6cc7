import type { Rules } from '../../../services/levels/campaigns';
import { createStore } from '../../../services/storage/store';

/** Every tool, with its key. */
export const HOTKEYS = {
  arrow: 'A',
  long: 'L',
  spinner: 'S',
  stepper: 'H',
  twin: 'T',
  lock: 'K',
  stone: '1',
  wall: '2',
  pit: '3',
  mirror: '4',
  deflector: '5',
  portal: '6',
  piece: 'A',
  needle: 'N',
  move: 'M',
  erase: 'E',
  pin: 'P',
} as const;

export type Tool = keyof typeof HOTKEYS;
export type Shelf = 'arrows' | 'terrain' | 'pieces' | 'edit';

export const SHELVES: Record<Rules, Partial<Record<Shelf, readonly Tool[]>>> = {
  flight: {
    arrows: ['arrow', 'long', 'spinner', 'stepper', 'twin', 'lock'],
    terrain: ['stone', 'wall', 'pit', 'mirror', 'deflector', 'portal'],
    edit: ['move', 'erase', 'pin'],
  },
  dial: { pieces: ['piece', 'needle'], edit: ['move', 'erase', 'pin'] },
};

export const toolsFor = (rules: Rules) => Object.values(SHELVES[rules]).flat();

/** What a stroke lays down. */
export interface Brush {
  readonly tool: Tool;
  /** An index into `DIRECTIONS`, or a dial heading. A mirror rises when it is even. */
  readonly heading: number;
  readonly steps: number;
  readonly lock: number;
}

export const brushes = createStore<Record<Rules, Brush>>({
  flight: { tool: 'arrow', heading: 1, steps: 2, lock: 2 },
  dial: { tool: 'piece', heading: 0, steps: 0, lock: 0 },
});

export function changeBrush(rules: Rules, change: Partial<Brush>): void {
  brushes.update((all) => ({ ...all, [rules]: { ...all[rules], ...change } }));
}

export function turnBrush(rules: Rules): void {
  changeBrush(rules, { heading: (brushes.get()[rules].heading + 1) % (rules === 'dial' ? 6 : 4) });
}

export const HIGHEST_COUNT = 99;

/** The number that a tool lays down, if it has one. */
export function countOf(tool: Tool): 'steps' | 'lock' | undefined {
  if (tool === 'stepper') return 'steps';
  return tool === 'lock' ? 'lock' : undefined;
}

export function nudgeCount(rules: Rules, by: number): void {
  const brush = brushes.get()[rules];
  const field = countOf(brush.tool);
  if (field)
    changeBrush(rules, { [field]: Math.min(HIGHEST_COUNT, Math.max(1, brush[field] + by)) });
}
