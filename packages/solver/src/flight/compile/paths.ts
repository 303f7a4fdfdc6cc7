import { isTile, type Leg, type Model, type TapRoutes } from './model';

/**
 * One path through the forks of a tap's routes, as a rule with conditions and effects. A position
 * allows at most one of a tap's paths.
 */
export interface Path {
  /** The bits and groups that must be clear. */
  readonly clear: readonly number[];
  /**
   * The bits and groups that must be set, besides its own piece. The tiles among them are spent.
   */
  readonly set: readonly number[];
  /** The piece that it becomes, or -1 if it leaves. */
  readonly stop: number;
}

/** Every path of a tap, or nothing if finding them takes more than `mostForks` forks a route. */
export function pathsOf({ route, twinRoute }: TapRoutes, mostForks: number): Path[] | undefined {
  const firsts = pathsAlong(route, mostForks);
  if (!twinRoute || !firsts) return firsts;
  const seconds = pathsAlong(twinRoute, mostForks);
  if (!seconds || firsts.length * seconds.length > mostForks) return undefined;
  return firsts.flatMap((first) =>
    seconds.flatMap((second) => {
      const clear = [...new Set([...first.clear, ...second.clear])];
      const set = [...new Set([...first.set, ...second.set])];
      return set.some((bit) => clear.includes(bit)) ? [] : [{ clear, set, stop: -1 }];
    }),
  );
}

export const spentBy = (model: Model, { set }: Path) => set.filter((bit) => isTile(model, bit));

const NONE: readonly number[] = [];

function pathsAlong(root: Leg, mostForks: number): Path[] | undefined {
  const paths: Path[] = [];
  let forks = 0;
  function visit(leg: Leg, before: readonly number[], set: readonly number[]): void {
    if (leg.end === 'fails') return;
    const clear = before.length === 0 ? leg.clear : [...before, ...leg.clear];
    const { fork } = leg;
    if (!fork) paths.push({ clear, set, stop: leg.stop });
    else if (++forks <= mostForks) {
      visit(fork.branch(true), clear, [...set, fork.bit]);
      visit(fork.branch(false), [...clear, fork.bit], set);
    }
  }
  visit(root, NONE, NONE);
  return forks > mostForks ? undefined : paths;
}
