import { type FlightLevel, type FlightState, initialState, isMonotone } from '@arrow-exodus/core';
import { type OutOfBudget, outOfBudget } from '../verdict';
import { finish, type Work } from '../work';
import type { Proof } from './reasons/proof';
import type { Reason } from './reasons/reason';
import { Refuter } from './reasons/refuter';
import type { FlightUnsolvable } from './results';
import { describe } from './telling/describe';
import { compiling } from './ways/compile';
import type { Model } from './ways/model';
import { type Setup, setupOf } from './ways/setup';

/** Below this many tokens, a search costs little more than the arguments that might spare it. */
const FEW_TOKENS = 20;

/** A level at some state, compiled. */
export class Puzzle {
  readonly setup: Setup;
  readonly model: Model;
  readonly refuter: Refuter;
  /** Whether no move can hurt in the whole level. */
  readonly isMonotone: boolean;
  /** Whether none can from here on. Then it is lost only if `refuteAtOnce` says so. */
  readonly isHarmless: boolean;

  readonly #level: FlightLevel;
  readonly #state: FlightState | undefined;
  /** Kept, since a large board asks for it both before and after its search. */
  #argued: { readonly reason: Reason | undefined } | undefined;

  /** Gives nothing for a board whose routes do not fit in memory. */
  static of(level: FlightLevel, state: FlightState | undefined): Puzzle | undefined {
    return finish(Puzzle.compiling(level, state));
  }

  /** As `of`, with pauses. */
  static *compiling(level: FlightLevel, state: FlightState | undefined): Work<Puzzle | undefined> {
    const setup = setupOf(level, state);
    const monotone = isMonotone(level);
    const model = yield* compiling(setup, monotone || undefined);
    return model && new Puzzle(level, state, setup, model, monotone);
  }

  private constructor(
    level: FlightLevel,
    state: FlightState | undefined,
    setup: Setup,
    model: Model,
    monotone: boolean,
  ) {
    this.#level = level;
    this.#state = state;
    this.setup = setup;
    this.model = model;
    this.refuter = new Refuter(model);
    this.isHarmless = !model.hasSpinners && !model.hasRovers && !model.hasForks;
    this.isMonotone = monotone;
  }

  /** Why it is lost, if that can be said with no search. */
  reason(): Reason | undefined {
    const { refuter } = this;
    this.#argued ??= {
      reason: this.#describe(
        this.isMonotone ? refuter.glance() : refuter.refute(refuter.start.words, 0),
      ),
    };
    return this.#argued.reason;
  }

  /** The verdict, if the arguments worth trying before a search give one. */
  refuteAtOnce(): FlightUnsolvable | undefined {
    const isSmall = this.model.tokens.length < FEW_TOKENS;
    const reason = isSmall && !this.refuter.glance() ? undefined : this.reason();
    return reason && unsolvable(1, reason);
  }

  /** The verdict when a search has tried everything. */
  lost(visited: number): FlightUnsolvable {
    return unsolvable(visited, this.reason());
  }

  /** The verdict when a search has not. A reason may yet decide it. */
  unfinished(visited: number): FlightUnsolvable | OutOfBudget {
    const reason = this.reason();
    return reason ? unsolvable(visited, reason) : outOfBudget(visited);
  }

  #describe(proof: Proof | undefined): Reason | undefined {
    return (
      proof && describe(proof, this.model, this.#level, this.#state ?? initialState(this.#level))
    );
  }
}

function unsolvable(visited: number, reason: Reason | undefined): FlightUnsolvable {
  return { verdict: 'unsolvable', solvable: false, ...(reason && { reason }), visited };
}
