// A pool of interchangeable moves: least-commitment scheduling, for boards with spinners.
//
// With no spinner, a search makes every harmless move at once. With one, every move turns it, so
// when a harmless move is made does matter. But only the number of moves matters, not which they
// were, and a search that tried each order of them would do the same work again and again.
//
//     # # a b      a and b point up and c points down: three harmless moves, in any of six orders.
//     # @ c o      @ is a spinner, which turns clockwise after every move, and `o` is a pit. @ faces
//     # # . #      down on move 1, then left, then up, and so faces the pit on move 4.
//
// So the search takes a, b and c off its board at once and puts them in the pool. It chooses only the
// order of the critical moves, here @. From here on, "order" can mean two things. `state.line` is the
// search's order, which ignores beats and so may not be playable. The schedule, which the pool keeps,
// is the order that a player would follow.
//
// To schedule @, the pool first places the moves that clear its route, here c. Then it leaves blanks
// until the spinner's beat comes:
//
//     c _ _ @      Any pooled move can fill a blank, so this works if two are left in the pool.
//
// Blanks are filled only at the end, by `toLine`, or when a later critical move needs a particular
// pooled move, which then takes the earliest blank that it can. Pooled moves may block each other,
// but a blocker is pooled first and so gets the earlier blank. Each critical move is scheduled as
// early as it can be. That loses nothing, because a move left in the pool can still be made later.
//
// The critical moves cut the schedule into phases: phase 1 runs up to the first of them, and so on. A
// harmless move whose lock may still be shut is scheduled like a critical one, and ends a phase too. A
// pooled move is available from the phase in which it was pooled, and can go there or in any later one.
//
// A caller may also ask for slack: a number of harmless moves that a player makes first, whichever
// they like. Those open phase 1, and use up pooled moves as blanks do. But the player chooses them,
// so the pool cannot place a particular move there.
//
// The blanks can all be filled if, for every phase k, this number is not negative:
//
//     surplus(k) = unplaced moves available by phase k - blanks up to phase k - slack
//
// `tryToSchedule` tests it as phase k ends. Later, a move that is available from phase i may be placed
// in phase j. That takes one from surplus(k) only for i <= k < j, since from j on there is one blank
// fewer as well. The phases from i up to j had no blank, or the move would have taken it. So there
// surplus(k) >= surplus(i - 1), which has not changed. Only for i = 1 is there no earlier phase to
// rely on, so surplus(1) is tested again each time. If no earlier phase has a blank, the move
// lengthens the current phase, whose surplus is tested when it ends.
import { membersOf } from '../compile/model';
import { beatIn, pieceIn, type SearchState } from './search-state';

/** Phases count from 1, which leaves 0 for a move that is not pooled, or not placed. */
const NO_PHASE = 0;

/** What `restore` needs to take the pool back to an earlier moment. */
export interface PoolCheckpoint {
  readonly phase: number;
  readonly length: number;
  readonly surplus: number;
  readonly changes: number;
}

export class MovePool {
  readonly #state: SearchState;
  /** The state's line length and cleared arrows when the pool was made. */
  readonly #start: number;
  readonly #clearedAtStart: number;
  readonly #slack: number;

  /** The phase that the next critical move will end. */
  #phase = 1;
  /** It counts the slack, critical moves, placed moves and blanks. */
  #scheduleLength: number;
  /** surplus(k), for the current phase. */
  #surplus: number;
  /** By phase: its blanks, and the unplaced moves that became available in it. */
  readonly #blanksIn: number[] = [];
  readonly #unplacedFrom: number[] = [];
  /** By piece: the phase from which its move is available, and the one in which it is placed. */
  readonly #availableFrom: number[];
  readonly #placedIn: number[];
  /** By pooled piece, its index in `state.line`. Blockers come earlier, so this is a topological order. */
  readonly #indexInSearch: number[];
  /** The undo log of every list above but `#indexInSearch`, which is read only for pooled pieces. */
  readonly #changes: [list: number[], index: number, old: number][] = [];

  /**
   * A pool needs a harmless move to stay legal once it is, and needs each move to count once
   * towards a lock, which a twin pair does not.
   */
  static canBeUsedOn({ model: { pieces }, routesStayClear }: SearchState): boolean {
    if (!routesStayClear) return false;
    return !pieces.some(({ lock }) => lock > 0) || !pieces.some(({ twin }) => twin >= 0);
  }

  /**
   * @param slack a schedule then proves that the level can be won after any so many harmless moves.
   */
  constructor(state: SearchState, slack = 0) {
    this.#state = state;
    this.#start = state.line.length;
    this.#clearedAtStart = state.cleared;
    this.#slack = slack;
    this.#scheduleLength = slack;
    this.#surplus = -slack;
    this.#availableFrom = new Array<number>(state.model.pieces.length).fill(NO_PHASE);
    this.#placedIn = this.#availableFrom.slice();
    this.#indexInSearch = this.#availableFrom.slice();
  }

  /**
   * Pools a tap that the state is about to make. False if it has to be scheduled instead: it is
   * critical, or its lock might still be shut as this phase begins.
   */
  tryToAdd(tap: number): boolean {
    const state = this.#state;
    const piece = pieceIn(tap);
    // The state has made every pooled move, but a lock may count only those in the schedule.
    // In phase 1 the length counts the slack, but this move may be the very first of the slack.
    const madeBeforePhase = this.#phase === 1 ? 0 : this.#scheduleLength;
    const isUnlocked = state.model.pieces[piece].lock <= this.#clearedAtStart + madeBeforePhase;
    if (!isUnlocked || !state.isHarmless(tap)) return false;
    this.#indexInSearch[piece] = state.line.length;
    this.#set(this.#availableFrom, piece, this.#phase);
    this.#increase(this.#unplacedFrom, this.#phase, 1);
    this.#surplus++;
    return true;
  }

  /**
   * Ends the phase with a move that the state is about to make and that cannot be pooled.
   * False if the pool has too
   * few moves to fill the time until then, after which it must be restored.
   */
  tryToSchedule(tap: number): boolean {
    const state = this.#state;
    for (const piece of this.#unplacedBlockersOf(tap)) this.#place(piece);

    const { lock } = state.model.pieces[pieceIn(tap)];
    let blanks = Math.max(0, lock - this.#clearedAtStart - this.#scheduleLength);
    if (state.isSpinner(tap)) {
      const beatByThen = this.#start + this.#scheduleLength + blanks;
      blanks += (beatIn(tap) - beatByThen) & 3;
    }
    this.#set(this.#blanksIn, this.#phase, blanks);
    this.#surplus -= blanks;
    this.#scheduleLength += blanks + 1;
    this.#phase++;

    // The slack and the first phase's blanks need moves that are available in that phase.
    const fillsFirstPhase = (this.#unplacedFrom[1] ?? 0) >= this.#slack + this.#blanksIn[1];
    return this.#surplus >= 0 && fillsFirstPhase;
  }

  checkpoint(): PoolCheckpoint {
    const changes = this.#changes.length;
    return { phase: this.#phase, length: this.#scheduleLength, surplus: this.#surplus, changes };
  }

  restore({ phase, length, surplus, changes }: PoolCheckpoint): void {
    this.#phase = phase;
    this.#scheduleLength = length;
    this.#surplus = surplus;
    for (const [list, index, old] of this.#changes.splice(changes).reverse()) list[index] = old;
  }

  /**
   * The pieces that the state has played since the start, in the order of the schedule. It leaves
   * out the slack, so it is playable only if that is 0.
   */
  toLine(): number[] {
    const lastPhase = this.#phase;
    const blanksIn = this.#blanksIn.slice();
    const pooledIn = Array.from({ length: lastPhase + 1 }, (): number[] => []);
    const critical: number[] = [];
    let earliestBlank = 1;
    for (const piece of this.#state.piecesPlayedSince(this.#start)) {
      if (this.#availableFrom[piece] === NO_PHASE) critical.push(piece);
      else if (this.#placedIn[piece] !== NO_PHASE) pooledIn[this.#placedIn[piece]].push(piece);
      else {
        // Once every blank is filled, the remaining moves go in the last phase.
        earliestBlank = Math.max(earliestBlank, this.#availableFrom[piece]);
        while (earliestBlank < lastPhase && blanksIn[earliestBlank] === 0) earliestBlank++;
        blanksIn[earliestBlank]--;
        pooledIn[earliestBlank].push(piece);
      }
    }
    // The moves made after the last spinner left did not go through the pool, and so come last.
    const endOf = (phase: number) =>
      critical.slice(phase - 1, phase < lastPhase ? phase : undefined);
    return pooledIn.flatMap((pieces, phase) =>
      phase === NO_PHASE ? [] : pieces.concat(endOf(phase)),
    );
  }

  /** The unplaced moves that must come before a tap, each after those that must come before it. */
  #unplacedBlockersOf(tap: number): number[] {
    const state = this.#state;
    const blockers = new Set<number>();
    const addBlockersOf = (blocked: number) =>
      state.forEachLeg(blocked, ({ clear }) => {
        for (const bit of clear) {
          for (const piece of membersOf(state.model, bit)) {
            const isPooled = this.#availableFrom[piece] !== NO_PHASE;
            if (isPooled && this.#placedIn[piece] === NO_PHASE) blockers.add(piece);
          }
        }
      });
    addBlockersOf(tap);
    // This loop also reaches the blockers that are added while it runs.
    for (const piece of blockers) addBlockersOf(state.line[this.#indexInSearch[piece]]);
    return [...blockers].sort((a, b) => this.#indexInSearch[a] - this.#indexInSearch[b]);
  }

  /** Gives a pooled move the earliest blank that it can fill, or else a new place in this phase. */
  #place(piece: number): void {
    let phase = this.#availableFrom[piece];
    this.#increase(this.#unplacedFrom, phase, -1);
    while (phase < this.#phase && this.#blanksIn[phase] === 0) phase++;
    this.#set(this.#placedIn, piece, phase);
    if (phase < this.#phase) this.#increase(this.#blanksIn, phase, -1);
    else {
      this.#scheduleLength++;
      this.#surplus--;
    }
  }

  #increase(list: number[], index: number, amount: number): void {
    this.#set(list, index, (list[index] ?? 0) + amount);
  }

  #set(list: number[], index: number, value: number): void {
    this.#changes.push([list, index, list[index] ?? 0]);
    list[index] = value;
  }
}
