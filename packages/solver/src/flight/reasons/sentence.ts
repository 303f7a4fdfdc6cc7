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
  name(arrows: readonly number[]): string {
    const nouns = new Set(arrows.map((arrow) => this.#nounOf(arrow)));
    return placed(nouns.size === 1 ? [...nouns][0] : 'arrow', this.#cellsOf(arrows));
  }

  /** The arrow, and its twin if it has one. */
  pairOf(arrow: number): number[] {
    const { arrows } = this.level;
    const { twin } = arrows[arrow];
    const other = twin ? arrows.findIndex((each, i) => each.twin === twin && i !== arrow) : -1;
    return other < 0 ? [arrow] : [arrow, other];
  }

  /** As `name`, but a twin pair is named whole and as one: "the arrow at (0,0) and the twins at …". */
  nameMovers(arrows: readonly number[]): string {
    const isTwin = (arrow: number) => this.level.arrows[arrow].twin !== undefined;
    const singles = arrows.filter((arrow) => !isTwin(arrow));
    const labels = new Map(
      arrows.filter(isTwin).map((arrow) => [this.level.arrows[arrow].twin, arrow]),
    );
    const pairs = [...labels.values()].map((arrow, i) =>
      i < MOST_LISTED
        ? placed('twin', this.#cellsOf(this.pairOf(arrow).sort((a, b) => a - b)))
        : '',
    );
    return list(singles.length > 0 ? [this.name(singles), ...pairs] : pairs);
  }

  #cellsOf(arrows: readonly number[]): Cell[] {
    return arrows.map((arrow) => this.state.arrows[arrow]?.at as Cell);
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
      return `${namer.nameMovers(arrows)} each need a cracked wall to leave, but ${left}`;
    }
    case 'deadlock':
      return deadlock(facts, namer) + wallsLeft(facts, namer);
    case 'missed-beat':
      return missedBeat(facts, namer) + wallsLeft(facts, namer);
    case 'crowded-beats':
      return crowdedBeats(facts, namer) + wallsLeft(facts, namer);
  }
}

function stranded({ arrows, cause, walls, stones }: FactsOf<'stranded'>, namer: Namer): string {
  if (cause === 'twin') {
    return `${namer.name(arrows)} must fly together, but their ways can never both be clear`;
  }
  const why = {
    'wall-gone': () => `${placed('wall', walls)} that it needed ${be(walls.length)} gone`,
    stone: () => `it can only run into ${placed('stone', stones)}`,
    endless: () => 'its route never ends',
  };
  return `${namer.name([arrows[0]])} can never leave: ${why[cause]()}`;
}

function deadlock({ arrows, waits, lock, claims }: FactsOf<'deadlock'>, namer: Namer): string {
  if (!lock) {
    const waiting = [...new Set(waits.map(([arrow]) => arrow))];
    return `${namer.nameMovers(waiting)} wait for each other, so none can go first`;
  }
  // An arrow may be named only because a wall is its own, and be free to leave.
  const isHeld = (arrow: number) =>
    waits.some(([waiting]) => waiting === arrow) ||
    namer.pairOf(arrow).some((each) => (namer.level.arrows[each].lock ?? 0) > lock.most);
  const free = claims.flatMap(({ arrow }) => (isHeld(arrow) ? [] : namer.pairOf(arrow)));
  const others = arrows.filter((arrow) => arrow !== lock.arrow && !free.includes(arrow));
  const needs = `${namer.name([lock.arrow])} unlocks after ${lock.needs} ${plural('arrow', lock.needs)}`;
  const since = others.length > 0 ? `, as ${namer.name(others)} cannot` : '';
  return `${needs}, but at most ${lock.most} can leave before it${since}`;
}

type BeatFacts = FactsOf<'missed-beat' | 'crowded-beats'>;

/** What narrows the moves, as clauses. `it` stands for the arrows that have too few. */
function limits({ before, after, locked, lastMove }: BeatFacts, it: string, namer: Namer): string {
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(`${namer.name(before)} must go before ${it}`);
  if (after.length > 0) clauses.push(`${namer.name(after)} must go after ${it}`);
  if (locked.length > 0) clauses.push(`${namer.name(locked)} must unlock`);
  clauses.push(`the game ends by move ${lastMove}`);
  return list(clauses);
}

function missedBeat(facts: FactsOf<'missed-beat'>, namer: Namer): string {
  const { arrows, moves, lastMove } = facts;
  const spinner = namer.nameMovers([arrows[0]]);
  const isPair = namer.pairOf(arrows[0]).length > 1;
  if (moves.length === 0) {
    return `${spinner} will not ${isPair ? 'both ' : ''}face a way out again before the game ends, by move ${lastMove}`;
  }
  const chances = `${plural('move', moves.length)} ${list(moves, 'or')}`;
  return `${spinner} can leave only on ${chances}, but ${limits(facts, isPair ? 'them' : 'it', namer)}`;
}

function crowdedBeats(facts: FactsOf<'crowded-beats'>, namer: Namer): string {
  const { rivals, moves } = facts;
  const open = `only ${plural('move', moves.length)} ${list(moves)} ${be(moves.length)} open to them`;
  return `${namer.nameMovers(rivals)} need a move each, but ${open}, as ${limits(facts, 'them', namer)}`;
}

function wallsLeft(facts: FactsOf<'deadlock'> | BeatFacts, namer: Namer): string {
  const clauses = facts.claims.map(
    ({ arrow, wall }) => `${placed('wall', [wall])} must be left for ${namer.nameMovers([arrow])}`,
  );
  return clauses.length > 0 ? ` (${list(clauses)})` : '';
}
