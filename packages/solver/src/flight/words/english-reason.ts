import type { ReasonData } from '../explain/reason';
import { be, counted, it, list, movesText, verbFor } from './english-grammar';
import { heldBy, type Names } from './language';

type GistOf<Kind> = Extract<ReasonData, { kind: Kind }>;

/** A whole reason in one clause. */
export function englishReason(data: ReasonData, names: Names): string | undefined {
  const first = () => names.arrows(data.arrows.slice(0, 1));
  switch (data.kind) {
    case 'stuck':
      return 'nothing can move';
    case 'stranded':
      return `${first()} can never leave: ${whyStranded(data, names)}`;
    case 'too-few-walls': {
      const { arrows, walls } = data;
      const need = names.thingOn(walls) === 'wall' ? 'a cracked wall' : 'a tile';
      return `${names.arrows(arrows)} each need ${need} to leave, but only ${names.cells(walls)} ${be(walls.length)} left for them`;
    }
    case 'ways-taken':
      return `${first()} has no way out that does not strand another arrow${kept(data, names)}`;
    case 'deadlock':
      return deadlock(data, names) + kept(data, names);
    case 'missed-beat': {
      const chances =
        data.moves.length === 0
          ? `will not face a way out in time, as ${limits(data, 1, names)}`
          : `can leave only on ${movesText(data.moves, names, 'or')}, but ${limits(data, 1, names)}`;
      return `${first()} ${chances}${kept(data, names)}`;
    }
    case 'crowded-beats': {
      const { rivals, moves } = data;
      const open = `only ${movesText(moves, names)} ${be(moves.length)} open to them`;
      return `${names.arrows(rivals)} need a move each, but ${open}, as ${limits(data, 2, names)}${kept(data, names)}`;
    }
    default:
      return undefined;
  }
}

function whyStranded({ cause, walls, stones }: GistOf<'stranded'>, names: Names): string {
  switch (cause) {
    case 'wall-gone':
    case 'tile-gone':
      return `${names.cells(walls)} that it needed ${be(walls.length)} gone`;
    case 'tile-stays':
      return `it needs ${names.cells(walls, 'or')} gone, and no other arrow can ${verbFor(walls, names).useIt}`;
    case 'stone':
      return `it runs into ${names.cells(stones)}`;
    case 'parked':
      return `it will be parked for good before ${names.cells(stones)}`;
    default:
      return {
        endless: 'its route never ends',
        twin: 'the two must fly together, and their ways can never both be clear',
        shutter: 'a shutter has fallen across its way',
        gate: 'its own key keeps a gate on its way closed',
        itself: 'it gets in its own way',
      }[cause];
  }
}

function deadlock(data: GistOf<'deadlock'>, names: Names): string {
  const { waits, lock } = data;
  if (!lock) {
    return `${names.arrows(waits.map(([arrow]) => arrow))} wait for each other, so none can go first`;
  }
  const held = heldBy(data, names);
  const since = held.length > 0 ? `, as ${names.arrows(held)} cannot` : '';
  return `${names.arrows([lock.arrow])} unlocks after ${counted(lock.needs, 'arrow')}, but at most ${lock.most} can leave before it${since}`;
}

/** What narrows the moves of `count` movers. */
function limits(
  data: GistOf<'missed-beat' | 'crowded-beats'>,
  count: number,
  names: Names,
): string {
  const { before, after, locked, movesLeft } = data;
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(`${names.arrows(before)} must go before ${it(count)}`);
  if (after.length > 0) clauses.push(`${names.arrows(after)} must go after ${it(count)}`);
  if (locked.length > 0) clauses.push(`${names.arrows(locked)} must unlock`);
  return list([...clauses, `only ${counted(movesLeft, 'move')} ${be(movesLeft)} left to make`]);
}

function kept({ claims }: Extract<ReasonData, { claims: unknown }>, names: Names): string {
  if (claims.length === 0) return '';
  const owners = names.arrows(claims.map(({ arrow }) => arrow));
  return ` (${names.cells(claims.map(({ wall }) => wall))} must be left for ${owners})`;
}
