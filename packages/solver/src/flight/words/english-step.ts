import type { DeadEnd, Fact } from '../explain/step';
import { be, counted, list, movesText, plural, verbFor } from './english-grammar';
import { movesBefore, type Names, sortClaims } from './language';

type FactOf<Name> = Extract<Fact, { fact: Name }>;

const ENDS: Record<DeadEnd, string> = {
  stone: 'can never leave: it can only run into stone',
  parked: 'can never leave: its way ends in stone, where it is parked for good',
  endless: 'can never leave: its route goes round for ever',
  shutter: 'can never leave: it has no way past a fallen shutter',
  gate: 'can never leave: its own key keeps a gate on its way closed',
  itself: 'can never leave: it gets in its own way',
  twin: 'can never leave: the two fly together, and their ways are never both clear',
  mixed: 'can never leave: every way that it could still take is a dead end',
  barred: 'has no other way out',
};

/** One fact in one clause. */
export function englishStep(fact: Fact, names: Names): string | undefined {
  const who = 'arrow' in fact ? names.arrows([fact.arrow]) : '';
  switch (fact.fact) {
    case 'stuck':
      return 'nothing can move';
    case 'gone':
      return `${names.cells(fact.cells)} ${be(fact.cells.length)} gone, so ${who} now flies straight across ${fact.cells.length > 1 ? 'those cells' : 'that cell'}`;
    case 'fallen':
      return `${names.cells(fact.cells)} fell when the last key left, and will never open again`;
    case 'no-way':
      return `${who} ${ENDS[fact.end]}`;
    case 'needs': {
      const { cells } = fact;
      return `${who} can leave only by ${verbFor(cells, names).using} ${cells.length > 1 ? 'one of ' : ''}${names.cells(cells)}`;
    }
    case 'too-few': {
      const thing = names.thingOn(fact.cells);
      const { length } = fact.cells;
      return `${names.arrows(fact.arrows)} need a ${thing} each, but only ${counted(length, thing)} ${be(length)} left for them`;
    }
    case 'kept':
      return kept(fact, names);
    case 'barred':
      return `${who} cannot go this way: ${whyBarred(fact, names)}`;
    case 'waits':
      return (fact.isPartial ? 'to go this way, ' : '') + waits(fact, who, names);
    case 'locked': {
      const held = fact.others.length > 0 ? `, as ${names.arrows(fact.others)} cannot` : '';
      const most = fact.most === 0 ? 'none' : `only ${fact.most}`;
      return `${who} unlocks after ${fact.needs} more ${plural('arrow', fact.needs)}, but ${most} can leave first${held}`;
    }
    case 'none-first':
      return `so ${names.arrows(fact.arrows)} wait for each other, and ${fact.arrows.length === 2 ? 'neither' : 'none'} can go first`;
    case 'moves-left': {
      const left = `${counted(fact.count, 'move')} ${be(fact.count)} left to make`;
      return fact.isExact
        ? `only ${left}`
        : `at most ${left}, counting every stop that an arrow could make on its way`;
    }
    case 'beats': {
      const { dirs, moves } = fact;
      const facing = dirs.length === 1 ? dirs[0] : 'those ways';
      const when =
        moves.length === 0
          ? `will not face ${facing} in time`
          : `faces ${facing} on ${movesText(moves, names)}`;
      return `${who} can leave only going ${list(dirs, 'or')}, and it ${when}${aside(fact, names)}`;
    }
    case 'too-early':
    case 'too-late': {
      const { moves, cause } = fact;
      const when = fact.fact === 'too-early' ? 'too early' : 'too late';
      const verdict =
        cause === 'circle'
          ? `${who} cannot go on ${movesText(moves, names, 'or')}`
          : `${movesText(moves, names)} ${be(moves.length)} ${when} for ${who}`;
      return `${verdict}: ${whyNot(fact, names)}${aside(fact, names)}`;
    }
    case 'window': {
      const when =
        fact.moves.length === 0 ? 'on no move' : `only on ${movesText(fact.moves, names, 'or')}`;
      const given = fact.others.length > 0 ? `, to fit in with ${names.arrows(fact.others)}` : '';
      return `${who} can go ${when}${given}`;
    }
    case 'no-move': {
      const { arrows, moves } = fact;
      if (moves.length === 0) return `so no move is left for ${names.arrows(arrows)}`;
      return `so ${names.arrows(arrows)} need a move each, but only ${movesText(moves, names)} ${be(moves.length)} open to them`;
    }
    default:
      return undefined;
  }
}

function kept({ kept: all, isLastWay }: FactOf<'kept'>, names: Names): string {
  const { owners, cells, tiles, shutters, keys } = sortClaims(all);
  const so = isLastWay && all.length === 1 ? 'then ' : '';
  if (keys.length === 0) {
    const { using, useIt } = verbFor(cells, names);
    const how = all.length > 1 ? 'cannot leave without' : `can leave only by ${using}`;
    return `${so}${names.arrows(owners)} ${how} ${names.cells(cells)}, so no other arrow may ${useIt}`;
  }
  if (names.isBrief && all.length > 1)
    return `${names.arrows(owners)} cannot leave without ${names.cells(cells)}, so ${names.arrows(keys)} must stay`;
  const need = (claim: typeof tiles) =>
    `${names.arrows(claim.owners)} ${names.count(claim.owners) > 1 ? 'need' : 'needs'} ${names.cells(claim.cells)}`;
  const stay = `${names.arrows(keys)}, the last ${plural('key', names.count(keys))}, must stay`;
  if (tiles.cells.length > 0) return `${need(tiles)}, and ${need(shutters)} open, so ${stay}`;
  return `${so}${need(shutters)} open, so ${stay} until ${names.count(owners) > 1 ? 'they are' : `${names.arrows(owners)} is`} through`;
}

function whyBarred({ arrow, cause, others, cells }: FactOf<'barred'>, names: Names): string {
  const { use, useIt } = verbFor(cells, names);
  if (cause === 'stays')
    return `${names.cells(cells)} must be gone first, and nothing else can ${useIt}`;
  if (cause === 'taken')
    return `it would ${use} ${names.cells(cells)}, which ${names.arrows(others)} needs`;
  const first = cells.length > 0 ? `${use} ${names.cells(cells)}` : 'go';
  return `${names.arrows(others, 'or')} would have to ${first} first, but must wait for ${names.arrows([arrow])}`;
}

function waits(
  { arrow, cause, others, cells, past }: FactOf<'waits'>,
  who: string,
  names: Names,
): string {
  const them = names.arrows(others, 'or');
  const isParked = names.kindOf(arrow) === 'slider' && cause === 'in-way';
  let wait = isParked ? `${who} is parked behind ${them}` : `${who} must wait for ${them}`;
  if (past)
    wait = `${who} cannot get past ${names.cells([past])} before ${them} ${cause === 'in-way' ? 'is out of its way' : 'has gone'}`;
  const { use, useIt } = verbFor(cells, names);
  switch (cause) {
    case 'in-way':
      if (past || isParked) return wait;
      return others.length === 1
        ? `${wait}, which is in its way`
        : `${wait}: one of them is in each of its ways`;
    case 'gate':
      return `${wait}, whose key keeps ${names.cells(cells)} closed`;
    case 'tile':
      return past
        ? wait
        : `${who} needs ${names.cells(cells, 'or')} gone, and must wait for ${them} to ${useIt}`;
    case 'kept':
      return `${wait}, or it would ${use} ${names.cells(cells, 'or')} first`;
    case 'last-key':
      return `${wait}, or it would drop ${names.cells(cells)} too soon`;
    case 'mixed':
      return `${wait}, whichever way it goes`;
  }
}

function whyNot(
  { fact, moves, cause, others, limit = 0 }: FactOf<'too-early' | 'too-late'>,
  names: Names,
): string {
  if (cause === 'lock') return `it cannot unlock before move ${limit}`;
  if (others.length === 0) return 'the other arrows have too few moves to make before it';
  const them = names.arrows(others);
  if (cause === 'circle') return `that way ${them} must go first, but ${them} must wait for it`;
  if (fact === 'too-late') {
    if (cause === 'other')
      return `${them} must go after it, and cannot go later than move ${limit}`;
    const left = limit - moves[0];
    return `${them} must go after it, but ${left === 0 ? 'no move' : `only ${counted(left, 'move')}`} would be left`;
  }
  if (cause === 'order')
    return `${them} must go first, at best on ${movesText(movesBefore(limit, others.length), names)}`;
  if (cause === 'other') return `${them} must go first, at best on move ${limit}`;
  return `${them} must go first, and cannot unlock before move ${limit}`;
}

function aside(
  { kept: [first], gate }: FactOf<'beats' | 'too-early' | 'too-late'>,
  names: Names,
): string {
  if (names.isBrief) return '';
  if (gate) return ` (${names.arrows([gate.key])} keeps ${names.cells([gate.cell])} closed)`;
  if (!first) return '';
  return ` (${names.cells([first.cell])} is kept for ${names.arrows([first.arrow])})`;
}
