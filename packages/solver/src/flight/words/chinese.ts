// Every Chinese word for reasons: the grammar, then whole reasons, then their steps.
import type { Cell } from '@arrow-exodus/core';
import type { ReasonData } from '../explain/reason';
import type { DeadEnd, Fact } from '../explain/step';
import {
  type ArrowKind,
  type FactOf,
  heldBy,
  type Joint,
  type Language,
  movesBefore,
  movesOf,
  type Names,
  partiesTo,
  type ReasonOf,
  runOf,
  type Thing,
} from './language';

export const CHINESE: Language = {
  list,
  placed: (noun, _count, places) => `${places}处的${NOUNS[noun]}`,
  marked: (noun, count) => `标出的${count > 2 ? `${count}个` : ''}${NOUNS[noun]}`,
  // Latin letters and digits are set off from Han characters by a space.
  finish: (clause) =>
    `${clause.replace(/([\u4e00-\u9fff])(?=[\w(])|([\w)])(?=[\u4e00-\u9fff])/g, '$& ')}。`,
  reason: reasonClause,
  step: stepClause,
};

const NOUNS: Record<Thing | ArrowKind, string> = {
  arrow: '箭头',
  spinner: '旋转箭',
  stepper: '步进箭',
  slider: '滑行箭',
  pair: '双子箭',
  wall: '裂墙',
  tile: '一次性地块',
  stone: '石块',
  gate: '闸门',
  shutter: '落闸',
  cell: '格子',
};

function list(items: readonly (string | number)[], joint: Joint = 'and'): string {
  const last = `${items[items.length - 1]}`;
  return items.length === 1
    ? last
    : `${items.slice(0, -1).join('、')}${joint === 'or' ? '或' : '和'}${last}`;
}

function movesText(moves: readonly number[], joint: Joint = 'and'): string {
  return `第${runOf(moves)?.join('至') ?? list(moves, joint)}步`;
}

/** A wall is broken, and a tile is used up. */
const verbFor = (cells: readonly Cell[], names: Names) =>
  names.thingOn(cells) === 'wall' ? '撞碎' : '用掉';

/** A whole reason in one clause. */
function reasonClause(data: ReasonData, names: Names): string | undefined {
  const first = () => names.arrows(data.arrows.slice(0, 1));
  switch (data.kind) {
    case 'stuck':
      return '没有任何箭头能动';
    case 'stranded':
      return `${first()}永远无法离场：${whyStranded(data, names)}`;
    case 'too-few-walls':
      return `${names.arrows(data.arrows)}都要靠${NOUNS[names.thingOn(data.walls)]}离场，可用的却只剩${names.cells(data.walls)}`;
    case 'ways-taken':
      return `${first()}无论走哪条路，都会让别的箭头无法离场${claimsAside(data, names)}`;
    case 'deadlock':
      return deadlock(data, names) + claimsAside(data, names);
    case 'missed-beat': {
      const chances =
        data.moves.length === 0
          ? '来不及转向出路，因为'
          : `只能在${movesText(data.moves, 'or')}离场，但`;
      return `${first()}${chances}${limits(data, names)}${claimsAside(data, names)}`;
    }
    case 'crowded-beats':
      return `${names.arrows(data.rivals)}各需一步，却只有${movesText(data.moves)}可用，因为${limits(data, names)}${claimsAside(data, names)}`;
    default:
      return undefined;
  }
}

function whyStranded({ cause, walls, stones }: ReasonOf<'stranded'>, names: Names): string {
  switch (cause) {
    case 'wall-gone':
    case 'tile-gone':
      return `它需要${names.cells(walls)}，可那里已经空了`;
    case 'tile-stays':
      return `得先有别的箭头${verbFor(walls, names)}${names.cells(walls, 'or')}，可谁也做不到`;
    case 'stone':
      return `它会撞上${names.cells(stones)}`;
    case 'parked':
      return `它会永远停在${names.cells(stones)}前`;
    default:
      return {
        endless: '它的路线会无限循环',
        twin: '两支必须一起飞，但两条路线永远无法同时畅通',
        shutter: '它路上的落闸已经落下',
        gate: '它自己带的钥匙让路上的闸门一直关着',
        itself: '它会挡住自己',
      }[cause];
  }
}

function deadlock(data: ReasonOf<'deadlock'>, names: Names): string {
  const { waits, lock } = data;
  if (!lock) return `${names.arrows(waits.map(([arrow]) => arrow))}互相等待，谁都无法先走`;
  const held = heldBy(data, names);
  const since = held.length > 0 ? `，因为${names.arrows(held)}无法先走` : '';
  return `${names.arrows([lock.arrow])}要清除${lock.needs}支箭才解锁，但在它之前最多只能清除${lock.most}支${since}`;
}

function limits(data: ReasonOf<'missed-beat' | 'crowded-beats'>, names: Names): string {
  const { before, after, locked, movesLeft } = data;
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(`${names.arrows(before)}必须先走`);
  if (after.length > 0) clauses.push(`${names.arrows(after)}必须后走`);
  if (locked.length > 0) clauses.push(`${names.arrows(locked)}必须先解锁`);
  return [...clauses, `只剩${movesLeft}步可走`].join('，');
}

function claimsAside({ claims }: Extract<ReasonData, { claims: unknown }>, names: Names): string {
  if (claims.length === 0) return '';
  const owners = names.arrows(claims.map(({ arrow }) => arrow));
  return `（${names.cells(claims.map(({ wall }) => wall))}必须留给${owners}）`;
}

const DIRS = { up: '上', right: '右', down: '下', left: '左' };

const ENDS: Record<DeadEnd, string> = {
  stone: '它只会撞上石块',
  parked: '它的路线尽头是石块，它会永远停在那里',
  endless: '它的路线会无限循环',
  shutter: '它过不了已经落下的落闸',
  gate: '它自己带的钥匙让路上的闸门一直关着',
  itself: '它会挡住自己',
  twin: '两支必须一起飞，但两条路线永远无法同时畅通',
  mixed: '它还能走的每一条路都是死路',
  barred: '它没有别的出路了',
};

/** One fact in one clause. */
function stepClause(fact: Fact, names: Names): string | undefined {
  if (fact.fact === 'spent') {
    return `这一步${names.kindOf(fact.arrow) === 'pair' ? '让两支双子箭一起飞出，' : ''}${costOf(fact, names)}`;
  }
  const who = 'arrow' in fact ? names.arrows([fact.arrow]) : '';
  switch (fact.fact) {
    case 'stuck':
      return '没有任何箭头能动';
    case 'gone':
      return `${names.cells(fact.cells)}已经没了，${who}现在会从那里直飞过去`;
    case 'fallen':
      return `最后一把钥匙已经离场，${names.cells(fact.cells)}落下了，再也不会打开`;
    case 'no-way':
      return `${who}永远无法离场：${ENDS[fact.end]}`;
    case 'needs':
      return `${who}只有${verbFor(fact.cells, names)}${names.cells(fact.cells)}${fact.cells.length > 1 ? '之一' : ''}才能离场`;
    case 'too-few':
      return `${names.arrows(fact.arrows)}各需要一个${NOUNS[names.thingOn(fact.cells)]}，可用的却只剩${fact.cells.length}个`;
    case 'kept':
      return kept(fact, names);
    case 'barred':
      return `${who}不能走这条路：${whyBarred(fact, names)}`;
    case 'waits':
      return (fact.isPartial ? '要走这条路，' : '') + waits(fact, who, names);
    case 'locked': {
      const held = fact.others.length > 0 ? `，因为${names.arrows(fact.others)}无法先走` : '';
      return `${who}还要再清除${fact.needs}支箭才解锁，但最多只有${fact.most}支能先走${held}`;
    }
    case 'none-first':
      return `于是${names.arrows(fact.arrows)}互相等待，谁都无法先走`;
    case 'moves-left':
      return movesLeft(fact, names);
    case 'beats': {
      const dirs = list(
        fact.dirs.map((dir) => DIRS[dir]),
        'or',
      );
      const when =
        fact.moves.length === 0 ? '来不及转过去了' : `只在${movesText(fact.moves)}朝向出路`;
      return `${who}只能向${dirs}离场，而它${when}${aside(fact, names)}`;
    }
    case 'too-early':
    case 'too-late': {
      const verdict =
        fact.cause === 'circle' ? '行不通' : fact.fact === 'too-early' ? '太早' : '太晚';
      return `${movesText(fact.moves)}对${who}来说${verdict}：${whyNot(fact, names)}${aside(fact, names)}`;
    }
    case 'window': {
      const given = fact.others.length > 0 ? `为了配合${names.arrows(fact.others)}，` : '';
      return `${who}${given}${fact.moves.length === 0 ? '哪一步都不能走' : `只能在${movesText(fact.moves, 'or')}走`}`;
    }
    case 'no-move':
      if (fact.moves.length === 0) return `所以${names.arrows(fact.arrows)}在哪一步都走不了`;
      return `于是${names.arrows(fact.arrows)}各需一步，却只有${movesText(fact.moves)}可用`;
    default:
      return undefined;
  }
}

function movesLeft(fact: FactOf<'moves-left'>, names: Names): string {
  const { count, last, pairs, stops } = fact;
  const { singles, kinds } = movesOf(fact, names);
  const sources = [
    singles && `${singles}支箭`,
    pairs && `${pairs}对双子箭`,
    stops.length && `${kinds.map((kind) => NOUNS[kind]).join('或')}在标出处的${stops.length}次停留`,
  ].filter(Boolean);
  return stops.length > 0
    ? `${fact.isOnWall ? '就算裂墙被撞碎、腾出位置，' : ''}${list(sources)}最多能走${count}步，最晚到第${last}步就走完了`
    : `${list(sources)}一共走${count}步，到第${last}步就走完了，每走一步旋转箭都会转向`;
}

function costOf(
  { what, move, cells, arrows, others, isNeeded }: FactOf<'spent'>,
  names: Names,
): string {
  const who = arrows.length > 0 ? names.arrows(arrows, 'or') : '';
  const things = cells.length > 0 ? names.cells(cells) : '';
  const which = (state = '') =>
    who && (isNeeded ? `，而${who}需要它${state}` : `，它在${who}的一条出路上`);
  switch (what) {
    case 'wall':
    case 'tile':
      return `${verbFor(cells, names)}了${things}${which()}`;
    case 'key':
      if (others.length === 0) return `带走了最后一把钥匙，${things}落下了${which('开着')}`;
      return `带走了${things}的一把钥匙${which('开着')}；钥匙只剩${names.arrows(others)}了`;
    case 'beat': {
      const result =
        others.length > 0 ? `打乱了${names.arrows(others)}的节拍` : '所有旋转箭都随之转动';
      if (!who) return `占用了第${move}步，${result}`;
      const isForItself = others.length === 0 || names.count([...arrows, ...others]) === 1;
      return `占用了第${move}步，而它本该留给${who}，这样${isForItself ? '它' : names.arrows(others)}才能按时离场`;
    }
    case 'spare-move':
      return `放弃了在${names.places(cells, 'or')}的停留${who && `，也就少了让${who}转向的一步`}`;
    case 'place':
      if (others.length === 0) return `过早地空出了${names.places(cells)}`;
      return `让${NOUNS[names.kindOf(others[0])]}停在了${who ? `${names.arrows(arrows)}的路上` : '半路上'}`;
    case 'clearer':
      return `送走的箭本可以${verbFor(cells, names)}${things}${which('消失')}`;
  }
}

function kept({ kept: all, isLastWay }: FactOf<'kept'>, names: Names): string {
  const { owners, cells, keys, earlierKeys } = partiesTo(all);
  const who = `${isLastWay ? '这样一来，' : ''}${names.arrows(owners)}`;
  if (keys.length === 0) {
    return `${who}只有${verbFor(cells, names)}${names.cells(cells)}才能离场，所以别的箭头不能抢先`;
  }
  const key = names.arrows(keys);
  const last =
    earlierKeys.length > 0
      ? `${names.arrows(earlierKeys)}必须先走，${key}就成了最后一把钥匙，`
      : `所以仅剩的钥匙${key}`;
  return `${who}要通过${names.cells(cells)}，它靠${names.arrows([...keys, ...earlierKeys])}才开着；${last}必须等${names.arrows(owners)}通过`;
}

function whyBarred({ arrow, cause, others, cells }: FactOf<'barred'>, names: Names): string {
  const use = cells.length > 0 ? verbFor(cells, names) + names.cells(cells) : '走';
  if (cause === 'stays') return `得先有别的箭头${use}，可谁也做不到`;
  if (cause === 'taken') return `那样会${use}，而${names.arrows(others)}需要它`;
  return `那得${names.arrows(others, 'or')}先${use}，可对方必须等${names.arrows([arrow])}`;
}

function waits({ cause, others, cells, past }: FactOf<'waits'>, who: string, names: Names): string {
  const wait = `${who}${past ? `要越过${names.places([past])}，` : ''}必须等${names.arrows(others, 'or')}`;
  const use = () => verbFor(cells, names) + names.cells(cells, 'or');
  switch (cause) {
    case 'in-way':
      return `${wait}让开路`;
    case 'gate':
      return `${wait}带着钥匙离场，${names.cells(cells)}才会开`;
    case 'tile':
      return `${wait}先${use()}，别的箭头做不到`;
    case 'kept':
      return `${wait}先走，否则会抢先${use()}`;
    case 'last-key':
      return `${wait}先走，否则${names.cells(cells)}会过早落下`;
    case 'mixed':
      return `无论走哪条路，${wait}先走`;
  }
}

function whyNot(
  { fact, cause, others, limit = 0, isInWay }: FactOf<'too-early' | 'too-late'>,
  names: Names,
): string {
  if (cause === 'lock') return `它最早第${limit}步才解锁`;
  if (others.length === 0) return '别的箭头凑不出那么多步';
  const them = names.arrows(others);
  if (cause === 'circle') return `走那条路得${them}先走，可${them}必须等它`;
  const follow = `${them}${isInWay ? '被它挡着，' : ''}必须在它之后走`;
  const precede = `${them}${isInWay ? '挡着路，' : ''}必须先走`;
  if (fact === 'too-late') {
    if (cause === 'other') return `${follow}，而且最晚只能在第${limit}步走`;
    return `${follow}，可所有的箭最晚到第${limit}步就走完了`;
  }
  if (cause === 'order')
    return `${precede}，最快也要用掉${movesText(movesBefore(limit, others.length))}`;
  return `${precede}，而且最早第${limit}步才能${cause === 'other' ? '走' : '解锁'}`;
}

function aside(
  { kept: [first], gate }: FactOf<'beats' | 'too-early' | 'too-late'>,
  names: Names,
): string {
  if (gate) return `（${names.arrows([gate.key])}不走，${names.cells([gate.cell])}就不开）`;
  if (!first) return '';
  const [thing, owner] = [names.cells([first.cell]), names.arrows([first.arrow])];
  if (first.key !== undefined) return `（${thing}要为${owner}开着）`;
  return `（${thing}要等${owner}${verbFor([first.cell], names)}后才消失）`;
}
