import type { Cell, FlightLevel, FlightState } from '@arrow-exodus/core';
import type { Reason } from './reason';

type Without<T> = T extends unknown ? Omit<T, 'sentence'> : never;

/** A reason that has no words yet. */
export type Facts = Without<Reason>;

type FactsOf<Kind> = Extract<Facts, { kind: Kind }>;

const MOST_LISTED = 8;

export function sentenceOf(facts: Facts, level: FlightLevel, state: FlightState): string {
  const words = wordsOf(facts, new Namer(level, state));
  return `${words[0].toUpperCase()}${words.slice(1)}.`;
}

/** Names arrows as a player sees them: by kind and by cell. */
class Namer {
  constructor(
    readonly level: FlightLevel,
    readonly state: FlightState,
  ) {}

  /** "the spinner at (2,1)", "the arrows at (0,0) and (2,0)". */
  name(...arrows: number[]): string {
    return this.nameAll(arrows);
  }

  nameAll(arrows: readonly number[]): string {
    const nouns = new Set(arrows.map((arrow) => this.#nounOf(arrow)));
    const cells = arrows.map((arrow) => this.state.arrows[arrow]?.at as Cell);
    return placed(nouns.size === 1 ? [...nouns][0] : 'arrow', cells);
  }

  #nounOf(arrow: number): string {
    const { spin, steps, twin } = this.level.arrows[arrow];
    if (spin) return 'spinner';
    if (steps) return 'stepper';
    return twin ? 'twin' : 'arrow';
  }
}

function list(items: readonly (string | number)[], and = 'and'): string {
  const shown = items.slice(0, MOST_LISTED);
  const last = items.length > MOST_LISTED ? `${items.length - MOST_LISTED} more` : shown.pop();
  return shown.length === 0 ? `${last}` : `${shown.join(', ')} ${and} ${last}`;
}

const plural = (noun: string, count: number) => (count === 1 ? noun : `${noun}s`);
const be = (count: number) => (count === 1 ? 'is' : 'are');

function placed(noun: string, cells: readonly Cell[]): string {
  return `the ${plural(noun, cells.length)} at ${list(cells.map((cell) => `(${cell})`))}`;
}

function wordsOf(facts: Facts, namer: Namer): string {
  switch (facts.kind) {
    case 'stuck':
      return 'nothing can move';
    case 'stranded':
      return stranded(facts, namer);
    case 'too-few-walls': {
      const { arrows, walls } = facts;
      const left = `only ${placed('wall', walls)} ${be(walls.length)} left for them`;
      return `${namer.nameAll(arrows)} each need a cracked wall to leave, but ${left}`;
    }
    case 'deadlock':
      return deadlock(facts, namer) + claims(facts, namer);
    case 'missed-beat':
      return missedBeat(facts, namer) + claims(facts, namer);
    case 'crowded-beats':
      return crowdedBeats(facts, namer) + claims(facts, namer);
  }
}

function stranded({ arrows, cause, walls, stones }: FactsOf<'stranded'>, namer: Namer): string {
  if (cause === 'twin') {
    return `${namer.nameAll(arrows)} must fly together, but their ways can never both be clear`;
  }
  const why = {
    'wall-gone': () => `${placed('wall', walls)} that it needed ${be(walls.length)} gone`,
    stone: () => `it can only run into ${placed('stone', stones)}`,
    endless: () => 'its route never ends',
  };
  return `${namer.name(arrows[0])} can never leave: ${why[cause]()}`;
}

function deadlock({ arrows, waits, lock }: FactsOf<'deadlock'>, namer: Namer): string {
  if (!lock) {
    const waiting = [...new Set(waits.map(([arrow]) => arrow))];
    return `${namer.nameAll(waiting)} wait for each other, so none can go first`;
  }
  const others = arrows.filter((arrow) => arrow !== lock.arrow);
  const needs = `${namer.name(lock.arrow)} unlocks after ${lock.needs} ${plural('arrow', lock.needs)}`;
  const since = others.length > 0 ? `, as ${namer.nameAll(others)} cannot` : '';
  return `${needs}, but at most ${lock.most} can leave before it${since}`;
}

type BeatFacts = FactsOf<'missed-beat' | 'crowded-beats'>;

/** What narrows the moves, as clauses. `it` stands for the arrows that have too few. */
function limits({ before, after, locked, lastMove }: BeatFacts, it: string, namer: Namer): string {
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(`${namer.nameAll(before)} must go before ${it}`);
  if (after.length > 0) clauses.push(`${namer.nameAll(after)} must go after ${it}`);
  if (locked.length > 0) clauses.push(`${namer.nameAll(locked)} must unlock`);
  clauses.push(`the game ends by move ${lastMove}`);
  return list(clauses);
}

function missedBeat(facts: FactsOf<'missed-beat'>, namer: Namer): string {
  const { arrows, moves, lastMove } = facts;
  const spinner = namer.name(arrows[0]);
  if (moves.length === 0) {
    return `${spinner} will not face a way out again before the game ends, by move ${lastMove}`;
  }
  const chances = `${plural('move', moves.length)} ${list(moves, 'or')}`;
  return `${spinner} can leave only on ${chances}, but ${limits(facts, 'it', namer)}`;
}

function crowdedBeats(facts: FactsOf<'crowded-beats'>, namer: Namer): string {
  const { rivals, moves } = facts;
  const open = `only ${plural('move', moves.length)} ${list(moves)} ${be(moves.length)} open to them`;
  return `${namer.nameAll(rivals)} need a move each, but ${open}, as ${limits(facts, 'them', namer)}`;
}

function claims(facts: FactsOf<'deadlock'> | BeatFacts, namer: Namer): string {
  const clauses = facts.claims.map(
    ({ arrow, wall }) => `${placed('wall', [wall])} must be left for ${namer.name(arrow)}`,
  );
  return clauses.length > 0 ? ` (${list(clauses)})` : '';
}
