import type { Rules } from '../../../services/levels/campaigns';
import { createStore } from '../../../services/storage/store';
import { rulesOf, type Sketch } from '../draft/draft';

/** Every tool, with its key. */
export const HOTKEYS = {
  arrow: 'A',
  long: 'L',
  spinner: 'S',
  stepper: 'H',
  slider: 'D',
  twin: 'T',
  lock: 'K',
  key: 'Y',
  stone: '1',
  wall: '2',
  pit: '3',
  mirror: '4',
  deflector: '5',
  portal: '6',
  oneUse: '7',
  gate: '8',
  shutter: '9',
  piece: 'A',
  needle: 'N',
  move: 'M',
  erase: 'E',
  pin: 'P',
  shape: 'F',
} as const;

export type Tool = keyof typeof HOTKEYS;
export type Shelf = 'arrows' | 'terrain' | 'pieces' | 'edit';

export const SHELVES: Record<Rules, Partial<Record<Shelf, readonly Tool[]>>> = {
  flight: {
    arrows: ['arrow', 'long', 'spinner', 'stepper', 'slider', 'twin', 'lock', 'key'],
    terrain: ['stone', 'wall', 'pit', 'mirror', 'deflector', 'portal', 'oneUse', 'gate', 'shutter'],
    edit: ['move', 'erase', 'pin', 'shape'],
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
  /** The label that ties keys to their gates and shutters. */
  readonly key: string;
}

export const brushes = createStore<Record<Rules, Brush>>({
  flight: { tool: 'arrow', heading: 1, steps: 2, lock: 2, key: 'a' },
  dial: { tool: 'piece', heading: 0, steps: 0, lock: 0, key: '' },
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

export const takesKey = (tool: Tool) => tool === 'key' || tool === 'gate' || tool === 'shutter';

/** The labels on offer: those that the board always draws in one colour, then any others in use. */
export function keysFor(sketch: Sketch, { key }: Brush): string[] {
  const holders = sketch.rules === 'dial' ? [] : [...sketch.arrows, ...(sketch.gates ?? [])];
  return [...new Set([...'abcdef', ...holders.flatMap((holder) => holder.key ?? []), key])];
}

/** Steps the number or the key that the tool in hand lays down. */
export function nudgeBrush(sketch: Sketch, by: 1 | -1): void {
  const rules = rulesOf(sketch);
  const brush = brushes.get()[rules];
  const field = countOf(brush.tool);
  if (field) {
    changeBrush(rules, { [field]: Math.min(HIGHEST_COUNT, Math.max(1, brush[field] + by)) });
  } else if (takesKey(brush.tool)) {
    const keys = keysFor(sketch, brush);
    changeBrush(rules, { key: keys.at((keys.indexOf(brush.key) + by) % keys.length) });
  }
}
