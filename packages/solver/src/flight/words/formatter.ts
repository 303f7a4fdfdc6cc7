import { type Cell, type FlightLevelJson, type FlightState, tileOf } from '@arrow-exodus/core';
import type { ReasonData } from '../explain/reason';
import type { Fact } from '../explain/step';
import type { ArrowKind, Joint, Language, Names, Thing } from './language';

const MOST_WORDS_IN_STEP = 25;
const MOST_LISTED = 8;

/** Arrows are named by their cells in a state, or by the letters that a picture gives them. */
type Naming = { readonly state: FlightState } | { letterOf(arrow: number): string | undefined };

/** Puts reasons about one level into one language. */
export class Formatter implements Names {
  isBrief = false;
  /** The arrows that have been called by a letter. */
  readonly lettered = new Set<number>();

  readonly #language: Language;
  readonly #level: FlightLevelJson;
  readonly #naming: Naming;

  constructor(language: Language, level: FlightLevelJson, naming: Naming) {
    this.#language = language;
    this.#level = level;
    this.#naming = naming;
  }

  /** Empty for a kind that came after this release. */
  reason(data: ReasonData): string {
    return this.#finish(this.#language.reason(data, this));
  }

  /** As `reason`. Where full names would make it too long, it points at the marks. */
  step(fact: Fact): string {
    const full = this.#finish(this.#language.step(fact, this));
    if (full.split(' ').length <= MOST_WORDS_IN_STEP) return full;
    this.isBrief = true;
    const brief = this.#finish(this.#language.step(fact, this));
    this.isBrief = false;
    return brief;
  }

  arrows(arrows: readonly number[], joint: Joint = 'and'): string {
    const language = this.#language;
    const naming = this.#naming;
    const movers = this.#movers(arrows);
    if (movers.length > MOST_LISTED) return language.marked('arrow', movers.length);
    if ('letterOf' in naming) {
      const letters = movers.flatMap((arrow) => naming.letterOf(arrow) ?? []);
      const isListed = letters.length === movers.length && !(this.isBrief && movers.length > 4);
      if (!isListed) return language.marked('arrow', movers.length);
      for (const arrow of movers) this.lettered.add(arrow);
      return language.list(letters.sort(), joint);
    }
    const places = movers.map((arrow) => `(${naming.state.arrows[arrow]?.at})`);
    if (this.isBrief)
      return movers.length > 3
        ? language.marked('arrow', movers.length)
        : language.list(places, joint);
    const kinds = new Set(movers.map((arrow) => this.kindOf(arrow)));
    const noun = kinds.size === 1 ? [...kinds][0] : 'arrow';
    return language.placed(noun, joint === 'or' ? 1 : movers.length, language.list(places, joint));
  }

  places(cells: readonly Cell[], joint?: Joint): string {
    return this.cells(cells, joint, 'cell');
  }

  cells(cells: readonly Cell[], joint: Joint = 'and', thing = this.thingOn(cells)): string {
    const language = this.#language;
    if (this.isBrief || cells.length > MOST_LISTED || 'letterOf' in this.#naming) {
      return language.marked(thing, cells.length);
    }
    return language.placed(
      thing,
      cells.length,
      language.list(
        cells.map((cell) => `(${cell})`),
        joint,
      ),
    );
  }

  thingOn(cells: readonly Cell[]): Thing {
    const { terrain, gates } = this.#level;
    const things = new Set(
      cells.map(([x, y]): Thing => {
        const gate = gates?.find(({ at }) => at[0] === x && at[1] === y);
        if (gate) return gate.shuts ? 'shutter' : 'gate';
        const kind = tileOf(terrain[y][x])?.kind;
        return kind === 'wall' || kind === 'stone' ? kind : kind === 'floor' ? 'cell' : 'tile';
      }),
    );
    return things.size === 1 ? [...things][0] : 'tile';
  }

  kindOf(arrow: number): ArrowKind {
    const { spin, steps, slide, twin } = this.#level.arrows[arrow];
    if (twin !== undefined) return 'pair';
    if (spin) return 'spinner';
    if (steps) return 'stepper';
    return slide && this.#level.format === 2 ? 'slider' : 'arrow';
  }

  count(arrows: readonly number[]): number {
    return this.#movers(arrows).length;
  }

  /** Only the first twin of each pair. */
  #movers(arrows: readonly number[]): number[] {
    const seen = new Set<string | number>();
    return arrows.filter((arrow) => {
      const mover = this.#level.arrows[arrow].twin ?? arrow;
      return !seen.has(mover) && seen.add(mover);
    });
  }

  #finish(clause: string | undefined): string {
    return clause ? this.#language.finish(clause) : '';
  }
}
