// Every English word for reasons: the grammar, then whole reasons, then their steps.
import type { Cell } from '@arrow-exodus/core';
import type { ReasonData } from '../explain/reason';
import type { DeadEnd, Fact } from '../explain/step';
import {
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
} from './language';

const MOST_MOVES_LISTED = 6;

export const ENGLISH: Language = /* @__PURE__ */ englishWith((fact, names) =>
  fact.fact === 'spent' ? spent(fact, names) : stepClause(fact, names),
);

/** All but the words for a losing move, which a bundle that blames no move can then leave out. */
export const ENGLISH_OF_POSITIONS: Language = /* @__PURE__ */ englishWith(stepClause);

function englishWith(step: Language['step']): Language {
  return {
    list,
    placed: (noun, count, places) => `the ${nounOf(noun, count)} at ${places}`,
    marked: (noun, count) => `the ${count > 2 ? `${count} ` : ''}marked ${nounOf(noun, count)}`,
    finish(clause) {
      if (clause[0] !== '(') return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
      // A brief name is a bare cell, which cannot begin a sentence.
      return `${/^\S+(,| and) \(/.test(clause) ? 'Arrows' : 'Arrow'} ${clause}.`;
    },
    reason: reasonClause,
    step,
  };
}

function list(items: readonly (string | number)[], joint: Joint = 'and'): string {
  const last = `${items[items.length - 1]}`;
  return items.length === 1 ? last : `${items.slice(0, -1).join(', ')} ${joint} ${last}`;
}

const plural = (noun: string, count: number) => (count === 1 ? noun : `${noun}s`);
const nounOf = (noun: string, count: number) => plural(noun === 'pair' ? 'twin pair' : noun, count);
const counted = (count: number, noun: string) => `${count} ${plural(noun, count)}`;
const agree = (verb: string, count: number) => (count === 1 ? `${verb}s` : verb);
const be = (count: number) => (count === 1 ? 'is' : 'are');
const it = (count: number) => (count === 1 ? 'it' : 'them');

/** "move 9", "moves 9 and 13", "moves 5 to 8". */
function movesText(moves: readonly number[], names: Names, joint: Joint = 'and'): string {
  const run = runOf(moves);
  if (run) return `moves ${run[0]} to ${run[1]}`;
  if (moves.length > (names.isBrief ? 3 : MOST_MOVES_LISTED)) return 'the marked moves';
  return `${plural('move', joint === 'or' ? 1 : moves.length)} ${list(moves, joint)}`;
}

/** A wall is broken, and a tile is used up. */
function verbFor(cells: readonly Cell[], names: Names) {
  return names.thingOn(cells) === 'wall'
    ? { use: 'break', using: 'breaking', used: 'broken', useIt: `break ${it(cells.length)}` }
    : { use: 'use up', using: 'using up', used: 'used up', useIt: `use ${it(cells.length)} up` };
}

/** A whole reason in one clause. */
function reasonClause(data: ReasonData, names: Names): string | undefined {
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
      return `${first()} has no way out that does not strand another arrow${claimsAside(data, names)}`;
    case 'deadlock':
      return deadlock(data, names) + claimsAside(data, names);
    case 'missed-beat': {
      const chances =
        data.moves.length === 0
          ? `will not face a way out in time, as ${limits(data, 1, names)}`
          : `can leave only on ${movesText(data.moves, names, 'or')}, but ${limits(data, 1, names)}`;
      return `${first()} ${chances}${claimsAside(data, names)}`;
    }
    case 'crowded-beats': {
      const { rivals, moves } = data;
      const open = `only ${movesText(moves, names)} ${be(moves.length)} open to them`;
      return `${names.arrows(rivals)} need a move each, but ${open}, as ${limits(data, 2, names)}${claimsAside(data, names)}`;
    }
    default:
      return undefined;
  }
}

function whyStranded({ cause, walls, stones }: ReasonOf<'stranded'>, names: Names): string {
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

function deadlock(data: ReasonOf<'deadlock'>, names: Names): string {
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
  data: ReasonOf<'missed-beat' | 'crowded-beats'>,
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

function claimsAside({ claims }: Extract<ReasonData, { claims: unknown }>, names: Names): string {
  if (claims.length === 0) return '';
  const owners = names.arrows(claims.map(({ arrow }) => arrow));
  return ` (${names.cells(claims.map(({ wall }) => wall))} must be left for ${owners})`;
}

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
function stepClause(fact: Fact, names: Names): string | undefined {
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
    case 'moves-left':
      return movesLeft(fact, names);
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
      if (moves.length === 0) return `so there is no move on which ${names.arrows(arrows)} can go`;
      return `so ${names.arrows(arrows)} need a move each, but only ${movesText(moves, names)} ${be(moves.length)} open to them`;
    }
    default:
      return undefined;
  }
}

function movesLeft(fact: FactOf<'moves-left'>, names: Names): string {
  const { count, last, pairs, stops } = fact;
  const { singles, kinds } = movesOf(fact, names);
  const sources = [
    singles && counted(singles, 'arrow'),
    pairs && counted(pairs, 'twin pair'),
    stops.length && counted(stops.length, `marked ${kinds.join(' or ')} stop`),
  ].filter(Boolean);
  const make = `${list(sources)} ${agree('make', count)}`;
  return stops.length > 0
    ? `the ${make} at most ${count} moves, ending by move ${last}${fact.isOnWall && !names.isBrief ? ', even if walls break to make room' : ''}`
    : `the ${make} ${counted(count, 'move')}, ending on move ${last}, and every move turns the spinners`;
}

function spent(fact: FactOf<'spent'>, names: Names): string {
  const isPair = names.kindOf(fact.arrow) === 'pair' && !names.isBrief;
  return `this tap${isPair ? ', firing both twins,' : ''} ${costOf(fact, names)}`;
}

function costOf(
  { what, move, cells, arrows, others, isNeeded }: FactOf<'spent'>,
  names: Names,
): string {
  const who = arrows.length > 0 ? names.arrows(arrows, 'or') : '';
  const things = cells.length > 0 ? names.cells(cells) : '';
  const which = (state = '') =>
    who && (isNeeded ? `, which ${who} needs${state}` : `, on a way out for ${who}`);
  switch (what) {
    case 'wall':
      return `breaks ${things}${which()}`;
    case 'tile':
      return `uses up ${things}${which()}`;
    case 'key':
      if (others.length === 0) return `takes the last key and drops ${things}${which(' open')}`;
      return `takes a key of ${things}${which(' open')}, and leaves only ${names.arrows(others)} to hold it`;
    case 'beat': {
      const result =
        others.length > 0 ? `puts ${names.arrows(others)} out of step` : 'turns every spinner';
      if (!who) return `spends move ${move}, and ${result}`;
      const isForItself = others.length === 0 || names.count([...arrows, ...others]) === 1;
      const purpose = isForItself ? 'in order to' : `so that ${names.arrows(others)} can`;
      return `spends move ${move}${which()} ${purpose} leave on time`;
    }
    case 'spare-move':
      return `gives up a stop on ${names.places(cells, 'or')}${who && `, a spare move for turning ${who}`}`;
    case 'place':
      if (others.length === 0) return `empties ${names.places(cells)} too soon`;
      return `parks the ${names.kindOf(others[0])} ${who ? `in the way of ${names.arrows(arrows)}` : 'further along its route'}`;
    case 'clearer':
      return `sends off an arrow that could have ${verbFor(cells, names).used} ${things}${which(' gone')}`;
  }
}

function kept({ kept: all, isLastWay }: FactOf<'kept'>, names: Names): string {
  const { owners, cells, keys, earlierKeys } = partiesTo(all);
  const who = `${isLastWay ? 'then ' : ''}${names.arrows(owners)}`;
  if (keys.length === 0) {
    const { using, useIt } = verbFor(cells, names);
    const how = all.length > 1 ? 'cannot leave without' : `can leave only by ${using}`;
    return `${who} ${how} ${names.cells(cells)}, so no other arrow may ${useIt}`;
  }
  const key = names.arrows(keys);
  const shutter = names.cells(cells);
  if (all.length > 1) {
    return `${who} ${agree('need', names.count(owners))} ${shutter} open, so ${key} must stay${names.isBrief ? '' : ', as no other key is left'}`;
  }
  // A reason may speak of several shutters, so each is named by its keys.
  const owner = names.arrows(owners);
  if (earlierKeys.length === 0) {
    return `${who} must pass ${shutter} that only ${key} holds open, so ${key} must stay until ${owner} is through`;
  }
  const held = names.isBrief ? '' : ` that ${names.arrows([...keys, ...earlierKeys])} hold`;
  return `${who} needs ${shutter}${held} open; ${names.arrows(earlierKeys)} must leave before ${owner}, so ${key}, the last key, must wait`;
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
    wait = `${who} cannot get past ${names.places([past])} before ${them} ${cause === 'in-way' ? 'is out of its way' : 'has gone'}`;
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
  { fact, cause, others, limit = 0, isInWay }: FactOf<'too-early' | 'too-late'>,
  names: Names,
): string {
  if (cause === 'lock') return `it cannot unlock before move ${limit}`;
  if (others.length === 0) return 'the other arrows have too few moves to make before it';
  const them = names.arrows(others);
  if (cause === 'circle') return `that way ${them} must go first, but ${them} must wait for it`;
  const saysWhy = isInWay && !names.isBrief;
  if (fact === 'too-late') {
    const follow = saysWhy
      ? `${them} ${be(others.length)} blocked by it and must go later`
      : `${them} must go after it`;
    if (cause === 'other') return `${follow}, but cannot go after move ${limit}`;
    return `${follow}, but the arrows run out by move ${limit}`;
  }
  const precede = `${them} ${saysWhy ? `${be(others.length)} in its way and ` : ''}must go first`;
  if (cause === 'other') return `${precede}, at best on move ${limit}`;
  if (cause === 'other-lock') return `${precede}, but cannot unlock before move ${limit}`;
  return `${precede}, at best on ${movesText(movesBefore(limit, others.length), names)}`;
}

function aside(
  { kept: [first], gate }: FactOf<'beats' | 'too-early' | 'too-late'>,
  names: Names,
): string {
  if (names.isBrief) return '';
  if (gate) return ` (${names.arrows([gate.key])} keeps ${names.cells([gate.cell])} closed)`;
  if (!first) return '';
  const owner = names.arrows([first.arrow]);
  const until =
    first.key === undefined
      ? `stays until ${owner} ${names.thingOn([first.cell]) === 'wall' ? 'breaks it' : 'uses it up'}`
      : `must stay open for ${owner}`;
  return ` (${names.cells([first.cell])} ${until})`;
}
