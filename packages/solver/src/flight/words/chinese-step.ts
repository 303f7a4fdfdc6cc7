import type { DeadEnd, Fact } from '../explain/step';
import { list, movesText, NOUNS, verbFor } from './chinese-grammar';
import { movesBefore, type Names, sortClaims } from './language';

type FactOf<Name> = Extract<Fact, { fact: Name }>;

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
export function chineseStep(fact: Fact, names: Names): string | undefined {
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
      return `${fact.isExact ? '' : '算上箭中途可能的每次停留，最多'}只剩${fact.count}步可走`;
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
      const given = fact.others.length > 0 ? `要配合${names.arrows(fact.others)}，` : '';
      return `${given}${who}${fact.moves.length === 0 ? '哪一步都不能走' : `只能在${movesText(fact.moves, 'or')}走`}`;
    }
    case 'no-move':
      if (fact.moves.length === 0) return `所以${names.arrows(fact.arrows)}已经没有一步可用`;
      return `于是${names.arrows(fact.arrows)}各需一步，却只有${movesText(fact.moves)}可用`;
    default:
      return undefined;
  }
}

function kept({ kept: all, isLastWay }: FactOf<'kept'>, names: Names): string {
  const { owners, cells, tiles, shutters, keys } = sortClaims(all);
  const so = isLastWay ? '这样一来，' : '';
  if (keys.length === 0) {
    return `${so}${names.arrows(owners)}只有${verbFor(cells, names)}${names.cells(cells)}才能离场，所以别的箭头不能抢先`;
  }
  const need = (claim: typeof tiles) =>
    `${names.arrows(claim.owners)}需要${names.cells(claim.cells)}`;
  const also = tiles.cells.length > 0 ? `${need(tiles)}，` : '';
  return `${so}${also}${need(shutters)}开着，所以最后一把钥匙${names.arrows(keys)}必须等${names.count(shutters.owners) > 1 ? '它们' : '它'}通过`;
}

function whyBarred({ arrow, cause, others, cells }: FactOf<'barred'>, names: Names): string {
  const use = cells.length > 0 ? verbFor(cells, names) + names.cells(cells) : '走';
  if (cause === 'stays') return `得先有别的箭头${use}，可谁也做不到`;
  if (cause === 'taken') return `那样会${use}，而${names.arrows(others)}需要它`;
  return `那得${names.arrows(others, 'or')}先${use}，可对方必须等${names.arrows([arrow])}`;
}

function waits({ cause, others, cells, past }: FactOf<'waits'>, who: string, names: Names): string {
  const wait = `${who}${past ? `要越过${names.cells([past])}，` : ''}必须等${names.arrows(others, 'or')}`;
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
  { fact, moves, cause, others, limit = 0 }: FactOf<'too-early' | 'too-late'>,
  names: Names,
): string {
  if (cause === 'lock') return `它最早第${limit}步才解锁`;
  if (others.length === 0) return '别的箭头凑不出那么多步';
  const them = names.arrows(others);
  if (cause === 'circle') return `走那条路得${them}先走，可${them}必须等它`;
  if (fact === 'too-late') {
    if (cause === 'other') return `${them}必须在它之后走，而且最晚只能在第${limit}步走`;
    const left = limit - moves[0];
    return `${them}必须在它之后走，可那时${left === 0 ? '一步也不剩了' : `只剩${left}步`}`;
  }
  if (cause === 'order')
    return `${them}必须先走，最快也要用掉${movesText(movesBefore(limit, others.length))}`;
  return `${them}必须先走，而且最早第${limit}步才能${cause === 'other' ? '走' : '解锁'}`;
}

function aside(
  { kept: [first], gate }: FactOf<'beats' | 'too-early' | 'too-late'>,
  names: Names,
): string {
  if (gate) return `（${names.arrows([gate.key])}不走，${names.cells([gate.cell])}就不开）`;
  return first ? `（${names.cells([first.cell])}要留给${names.arrows([first.arrow])}）` : '';
}
