// A pool of interchangeable moves: least-commitment scheduling, for boards with spinners.
//
// With no spinner, a search makes every harmless move at once. With one, every move turns it, so
// when a harmless move is made does matter. But only the number of moves matters, not which they
// were, and a search that tried each order of them would do the same work again and again.
//
//     # # a b      a and b point up and c points down: three harmless moves, in any of six orders.
//     # S c o      S is a spinner, which turns clockwise after every move, and `o` is a pit. S faces
//     # # . #      down on move 1, then left, then up, and so faces the pit on move 4.
//
// So the search takes a, b and c off its board at once and puts them in the pool, with no place in
// the line yet. It chooses only the order of the critical moves, here S. To schedule S, the pool
// first places the moves that clear its route, here c. Then it leaves blanks until S's beat comes:
//
//     c _ _ S      Any pooled move can fill a blank, so this works if two are left in the pool.
//
// Blanks are filled only at the end, by `toLine`, or when a later critical move needs a particular
// pooled move, which then takes the earliest blank that it can. Each critical move is scheduled as
// early as it can be. That loses nothing, because a move left in the pool can still be made later.
//
// The critical moves cut the line into phases: phase 1 runs up to the first of them, and so on. A
// pooled move can be made in the phase in which it became legal, or in any later one.
//
// A caller may also ask for slack: a number of harmless moves that a player makes first, whichever
// they like. Those open phase 1, and use up pooled moves as blanks do. But the player chooses them,
// so the pool cannot place a particular move there.
//
// The invariant is that, for every phase k, the unplaced moves that were legal by phase k are enough
// for the slack and for the blanks up to phase k. `tryToSchedule` keeps it with two tests.
//
// 1. As phase k ends, `surplus >= 0` is the invariant for k.
// 2. Placing a move later on cannot break it for a middle phase. From the blank that the move takes
//    onwards, there is one move fewer and one blank fewer. The phases that it skips have no blanks,
//    so they need only what the phase before them needed, which the move could not serve anyway.
//    Only phase 1 has no phase before it, and it holds the slack, so it is tested again each time.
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
  /** The length of the line so far: the slack, critical moves, placed moves and blanks. */
  #length: number;
  /** The moves to spare: surplus = unplaced moves - blanks - slack. */
  #surplus: number;
  /** By phase: its blanks, and the unplaced moves that became legal in it. */
  readonly #blanksIn: number[] = [];
  readonly #unplacedFrom: number[] = [];
  /** By piece: the phase in which its move became legal, and the one in which it is placed. */
  readonly #legalIn: number[];
  readonly #placedIn: number[];
  /** By pooled piece, its index in the state's line, where it stands after all that block it. */
  readonly #indexInLine: number[];
  /** The undo log of every list above but `#indexInLine`, which is read only for pooled pieces. */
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
    this.#length = slack;
    this.#surplus = -slack;
    this.#legalIn = new Array<number>(state.model.pieces.length).fill(NO_PHASE);
    this.#placedIn = this.#legalIn.slice();
    this.#indexInLine = this.#legalIn.slice();
  }

  /** Pools a legal tap that the state is about to make. False if it is a critical move. */
  tryToAdd(tap: number): boolean {
    const state = this.#state;
    const piece = pieceIn(tap);
    // The state has made every pooled move, but a lock may count only those that have a place. A
    // locked move is critical unless its lock is open from the first move of this phase on.
    // In phase 1 the length counts the slack, but this move may be the very first of the slack.
    const madeBeforePhase = this.#phase === 1 ? 0 : this.#length;
    const isUnlocked = state.model.pieces[piece].lock <= this.#clearedAtStart + madeBeforePhase;
    if (!isUnlocked || !state.isHarmless(tap)) return false;
    this.#indexInLine[piece] = state.line.length;
    this.#set(this.#legalIn, piece, this.#phase);
    this.#increase(this.#unplacedFrom, this.#phase, 1);
    this.#surplus++;
    return true;
  }

  /**
   * Ends the phase with a critical move that the state is about to make. False if the pool has too
   * few moves to fill the time until then, after which it must be restored.
   */
  tryToSchedule(tap: number): boolean {
    const state = this.#state;
    for (const piece of this.#unplacedBlockersOf(tap)) this.#place(piece);

    const { lock } = state.model.pieces[pieceIn(tap)];
    let blanks = Math.max(0, lock - this.#clearedAtStart - this.#length);
    if (state.isSpinner(tap)) {
      const beatByThen = this.#start + this.#length + blanks;
      blanks += (beatIn(tap) - beatByThen) & 3;
    }
    this.#set(this.#blanksIn, this.#phase, blanks);
    this.#surplus -= blanks;
    this.#length += blanks + 1;
    this.#phase++;

    // The slack and the first phase's blanks can be filled only by moves that were legal at once.
    const fillsFirstPhase = (this.#unplacedFrom[1] ?? 0) >= this.#slack + this.#blanksIn[1];
    return this.#surplus >= 0 && fillsFirstPhase;
  }

  checkpoint(): PoolCheckpoint {
    const changes = this.#changes.length;
    return { phase: this.#phase, length: this.#length, surplus: this.#surplus, changes };
  }

  restore({ phase, length, surplus, changes }: PoolCheckpoint): void {
    this.#phase = phase;
    this.#length = length;
    this.#surplus = surplus;
    for (const [list, index, old] of this.#changes.splice(changes).reverse()) list[index] = old;
  }

  /**
   * The pieces that the state has played since the start, in an order that can really be played.
   */
  toLine(): number[] {
    const lastPhase = this.#phase;
    const blanksIn = this.#blanksIn.slice();
    const pooledIn = Array.from({ length: lastPhase + 1 }, (): number[] => []);
    const critical: number[] = [];
    let earliestBlank = 1;
    for (const piece of this.#state.piecesPlayedSince(this.#start)) {
      if (this.#legalIn[piece] === NO_PHASE) critical.push(piece);
      else if (this.#placedIn[piece] !== NO_PHASE) pooledIn[this.#placedIn[piece]].push(piece);
      else {
        // Once every blank is filled, the remaining moves go in the last phase.
        earliestBlank = Math.max(earliestBlank, this.#legalIn[piece]);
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
            const isPooled = this.#legalIn[piece] !== NO_PHASE;
            if (isPooled && this.#placedIn[piece] === NO_PHASE) blockers.add(piece);
          }
        }
      });
    addBlockersOf(tap);
    // This loop also reaches the blockers that are added while it runs.
    for (const piece of blockers) addBlockersOf(state.line[this.#indexInLine[piece]]);
    return [...blockers].sort((a, b) => this.#indexInLine[a] - this.#indexInLine[b]);
  }

  /** Gives a pooled move the earliest blank that it can fill, or else a new place in this phase. */
  #place(piece: number): void {
    let phase = this.#legalIn[piece];
    this.#increase(this.#unplacedFrom, phase, -1);
    while (phase < this.#phase && this.#blanksIn[phase] === 0) phase++;
    this.#set(this.#placedIn, piece, phase);
    if (phase < this.#phase) this.#increase(this.#blanksIn, phase, -1);
    else {
      this.#length++;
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
