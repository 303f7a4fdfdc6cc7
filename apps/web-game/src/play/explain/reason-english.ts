import type { Reason } from '@arrow-exodus/solver';
import { plural } from '../../services/settings/language';
import type { Words } from './reason-text';

type OrderReason = Extract<Reason, { claims: unknown }>;
type BeatReason = Extract<Reason, { lastMove: number }>;

/** Nothing for a kind of reason that came after this release. */
export function englishReason(reason: Reason, words: Words): string | undefined {
  const { names, either } = words;
  const first = names(reason.arrows.slice(0, 1));
  const walls = reason.walls.length === 1 ? 'wall is' : 'walls are';
  switch (reason.kind) {
    case 'stranded':
      return {
        'wall-gone': `Arrow ${first} could only leave by breaking a wall, and the marked ${walls} gone.`,
        stone: `Arrow ${first} can never leave: its way ends in stone.`,
        endless: `Arrow ${first} can never leave: its route goes round for ever.`,
        twin: `Twins ${names(reason.arrows)} must fly together, but their ways can never both be clear.`,
      }[reason.cause];
    case 'too-few-walls':
      return `${names(reason.arrows)} each need a cracked wall to leave, but only ${reason.walls.length} ${walls} left for them.`;
    case 'deadlock': {
      const { lock, waits } = reason;
      const waiting = names([...new Set(waits.map(([arrow]) => arrow))]);
      const claim = lock
        ? `${names([lock.arrow])} unlocks after ${plural(lock.needs, 'arrow')}, but at most ${lock.most} can leave before it`
        : `${waiting} wait for each other, so none can go first`;
      return claim + ending(reason, words);
    }
    case 'missed-beat': {
      const chances =
        reason.moves.length === 0
          ? `${words.startsWithPair ? 'have' : 'has'} no chance to leave by move ${reason.lastMove}, the last`
          : `can leave only on move ${either(reason.moves)}, but ${limits(reason, words)}`;
      return `${words.startsWithPair ? '' : 'Spinner '}${first} ${chances}${ending(reason, words)}`;
    }
    case 'crowded-beats': {
      const open =
        reason.moves.length === 0
          ? 'none is left for them'
          : `can only use move ${either(reason.moves)}`;
      return `${names(reason.rivals)} need a move each, but ${open}, as ${limits(reason, words)}${ending(reason, words)}`;
    }
    case 'stuck':
      return 'No arrow can move.';
    default:
      return undefined;
  }
}

function limits({ before, after, locked, lastMove }: BeatReason, { names, all }: Words): string {
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(`${names(before)} must go earlier`);
  if (after.length > 0) clauses.push(`${names(after)} must go later`);
  if (locked.length > 0) clauses.push(`${names(locked)} must unlock first`);
  return all([...clauses, `the game ends by move ${lastMove}`]);
}

function ending({ claims }: OrderReason, { names }: Words): string {
  if (claims.length === 0) return '.';
  const owners = names(claims.map(({ arrow }) => arrow));
  return ` (the marked ${claims.length === 1 ? 'wall' : 'walls'} must be kept for ${owners}).`;
}
