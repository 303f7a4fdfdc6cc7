import type { Reason } from '@arrow-exodus/solver';
import type { Words } from './reason-text';

type OrderReason = Extract<Reason, { claims: unknown }>;
type BeatReason = Extract<Reason, { lastMove: number }>;

/** Nothing for a kind of reason that came after this release. */
export function chineseReason(reason: Reason, words: Words): string | undefined {
  const { names, either } = words;
  const first = names(reason.arrows.slice(0, 1));
  switch (reason.kind) {
    case 'stranded':
      return {
        'wall-gone': `箭头 ${first} 只能靠撞墙离场，可标出的裂墙已经碎了。`,
        stone: `箭头 ${first} 永远无法离场：它的路线尽头是石块。`,
        endless: `箭头 ${first} 永远无法离场：它的路线会无限循环。`,
        twin: `双子箭 ${names(reason.arrows)} 必须一起飞，但两条路线永远无法同时畅通。`,
      }[reason.cause];
    case 'too-few-walls':
      return `${names(reason.arrows)} 都只能靠撞墙离场，可用的裂墙却只剩 ${reason.walls.length} 面。`;
    case 'deadlock': {
      const { lock, waits } = reason;
      const waiting = names([...new Set(waits.map(([arrow]) => arrow))]);
      const claim = lock
        ? `${names([lock.arrow])} 要清除 ${lock.needs} 支箭才解锁，但在它之前最多只能清除 ${lock.most} 支`
        : `${waiting} 互相等待，谁都无法先走`;
      return claim + ending(reason, words);
    }
    case 'missed-beat': {
      const chances =
        reason.moves.length === 0
          ? `直到最后的第 ${reason.lastMove} 步都没有离场的机会`
          : `只能在第 ${either(reason.moves)} 步离场，但${limits(reason, words)}`;
      return `${words.startsWithPair ? '' : '旋转箭 '}${first} ${chances}${ending(reason, words)}`;
    }
    case 'crowded-beats': {
      const open =
        reason.moves.length === 0 ? '却没有一步可用' : `却只有第 ${either(reason.moves)} 步可用`;
      return `${names(reason.rivals)} 各需一步，${open}，因为${limits(reason, words)}${ending(reason, words)}`;
    }
    case 'stuck':
      return '没有任何箭头能动。';
    default:
      return undefined;
  }
}

function limits({ before, after, locked, lastMove }: BeatReason, { names }: Words): string {
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(` ${names(before)} 必须先走`);
  if (after.length > 0) clauses.push(` ${names(after)} 必须后走`);
  if (locked.length > 0) clauses.push(` ${names(locked)} 必须先解锁`);
  return [...clauses, `全局最多只有 ${lastMove} 步`].join('，').replaceAll('， ', '，');
}

function ending({ claims }: OrderReason, { names }: Words): string {
  if (claims.length === 0) return '。';
  return `（标出的裂墙必须留给 ${names(claims.map(({ arrow }) => arrow))}）。`;
}
