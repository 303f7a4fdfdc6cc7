import type { DialState } from './dial/state';
import { untapDial } from './dial/tap';
import type { Flight } from './flight/flight';
import { LegalMoveCache } from './flight/legal-move-cache';
import type { FlightState } from './flight/state';
import { untapArrows } from './flight/tap';
import type { Level } from './parse';
import { countIn, initialState, isWon, type Move, type State, type Tap, tapEither } from './play';

/** Up to this many arrows or pieces, copying a state costs no more than putting the copy off. */
const CHEAP_TO_COPY = 1000;

/** A move that was made. It outlives an undo for as long as its tap is kept. */
interface Step {
  readonly move: Move;
  readonly previous: Step | undefined;
  /** The working state before it, whose list of arrows or pieces has since changed. */
  readonly before: State;
  readonly flown: readonly Pick<Flight, 'arrow' | 'from'>[];
}

/**
 * A sequence of successful moves from the start, which can grow and shrink at its end. It plays on
 * one working state in place, and copies it only for a caller who asks, so that a move costs the
 * same on a board of any size.
 */
export class Line<L extends Level> {
  readonly moves: Move<L>[] = [];
  /** Blocked taps made along the way. Taking a move back does not take these back. */
  mistakes = 0;

  readonly #level: Level;
  readonly #legalMoves: LegalMoveCache | undefined;
  #working: State;
  #last: Step | undefined;
  #copy: State | undefined;
  /** The latest state that had to be played again, from which a later one can go on. */
  #recalled: { readonly step: Step | undefined; readonly state: State } | undefined;

  constructor(level: Level) {
    this.#level = level;
    this.#working = initialState(level);
    if (level.rules === 'flight') this.#legalMoves = new LegalMoveCache(level);
  }

  get state(): State<L> {
    this.#copy ??= copyOf(this.#working);
    return this.#copy as State<L>;
  }

  get isWon(): boolean {
    return isWon(this.#working);
  }

  /** A dial can always be turned. */
  get canMove(): boolean {
    return this.#legalMoves?.hasMove(this.#working as FlightState) ?? true;
  }

  /** Makes the move if it is legal. */
  play(move: Move): Omit<Tap, 'state'> {
    const before = this.#working;
    const result = tapEither(this.#level, before, move, true);
    if (result.outcome !== 'moved') return result;
    const flown =
      'flights' in result ? result.flights.map(({ arrow, from }) => ({ arrow, from })) : [];
    // A twin pair is named by its lower index, whichever of the two was tapped.
    const name = flown[0]?.arrow ?? move;
    this.moves.push(name as Move<L>);
    this.#moveTo(result.state, { move: name, previous: this.#last, before, flown });
    for (const { arrow } of flown) this.#legalMoves?.wake(arrow);
    return result;
  }

  /** As `play`, with a state that is the caller's to keep. */
  tap(move: Move): Tap<L> {
    const result = this.play(move);
    if (countIn(this.#working) <= CHEAP_TO_COPY) {
      return { ...result, state: this.state } as Tap<L>;
    }
    const step = this.#last;
    let state = this.#copy;
    const get = () => {
      state ??= step === this.#last ? this.state : this.#recall(step);
      return state;
    };
    return Object.defineProperty(result, 'state', { get }) as Tap<L>;
  }

  pop(): Move<L> | undefined {
    if (!this.#last) return undefined;
    const { move, previous, before, flown } = this.#last;
    if (this.#level.rules === 'dial') untapDial(before as DialState, move);
    else untapArrows(this.#level, before as FlightState, flown);
    this.#moveTo(before, previous);
    this.#legalMoves?.wake(move as number);
    return this.moves.pop();
  }

  #moveTo(working: State, last: Step | undefined): void {
    this.#working = working;
    this.#last = last;
    this.#copy = undefined;
  }

  #recall(step: Step | undefined): State {
    const known = this.#recalled;
    const moves: Move[] = [];
    let from = step;
    for (; from && from !== known?.step; from = from.previous) moves.push(from.move);
    let state = from && known ? copyOf(known.state) : initialState(this.#level);
    for (const move of moves.reverse()) state = tapEither(this.#level, state, move, true).state;
    this.#recalled = { step, state };
    return state;
  }
}

function copyOf(state: State): State {
  return 'arrows' in state
    ? { ...state, arrows: state.arrows.slice() }
    : { ...state, pieces: state.pieces.slice() };
}
