export type MoveName = number | string;

/** A one-player game with no chance and nothing hidden, in which no position can come twice. */
export interface Rules<State, Move extends MoveName = MoveName> {
  readonly start: State;
  /** The legal moves. Give a move the same name in every position, such as its piece's index. */
  moves(state: State): Iterable<Move>;
  /** The state after a legal move. It must not change the state that it is given. */
  play(state: State, move: Move): State;
  /** Equal for two states just when play goes on alike from both. */
  key(state: State): string | number | bigint;
  /** Play ends in a won state. Any other that has no moves is lost. */
  isWon(state: State): boolean;
  /** How many pieces are left to look at. Only `searchEffort` needs it. */
  piecesLeft?(state: State): number;
}

/** Thrown for rules that cannot be searched. */
export class RulesError extends Error {
  override readonly name = 'RulesError';
  readonly code: 'bad-rules' | 'circular-rules';
  /** For circular rules: the moves that lead to the circle, and then those that go round it. */
  readonly moves: readonly MoveName[];
  readonly circle: readonly MoveName[];

  constructor(cause: string, moves: readonly MoveName[] = [], circle: readonly MoveName[] = []) {
    super(cause);
    this.code = circle.length > 0 ? 'circular-rules' : 'bad-rules';
    this.moves = moves;
    this.circle = circle;
  }
}

const MOST_SHOWN = 12;

export function circleError(moves: readonly MoveName[], circle: readonly MoveName[]): RulesError {
  const shown = (line: readonly MoveName[]) =>
    line.length > MOST_SHOWN
      ? `${JSON.stringify(line.slice(0, MOST_SHOWN))} and ${line.length - MOST_SHOWN} more`
      : JSON.stringify(line);
  const where = moves.length === 0 ? 'from the first position' : `after the moves ${shown(moves)}`;
  return new RulesError(
    `play can go round in a circle: ${where}, the moves ${shown(circle)} lead back to the same key. Leave out moves that change nothing or can be undone, or limit the moves and put the count in the key`,
    moves,
    circle,
  );
}
