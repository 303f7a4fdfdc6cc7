import { type DialLevel, type DialMove, Game } from '@arrow-exodus/core';
import { solve } from '@arrow-exodus/solver';
import type { Answer } from '../answers/level-command';
import { EXIT } from '../terminal/exit-code';
import { describeUnsolved, exitCodeOf, RAISE_BUDGET } from '../text/verdict';
import { counted } from '../text/wording';

/** What a legal line has cost against par. */
interface Review {
  readonly kind: 'won' | 'winnable';
  readonly turns: number;
  /** The fewest turns that still clear the board. */
  readonly turnsLeft: number;
  /** The first turn after which par could not be made. */
  readonly wasted?: { readonly index: number; readonly move: DialMove };
}

export function explainDial(
  level: DialLevel,
  moves: readonly DialMove[],
  heading: string,
  budget: number | undefined,
): Answer {
  const { name } = level;
  const best = solve(level, { budget });
  if (!best.solvable) {
    const json = { name, kind: best.verdict, reason: 'reason' in best ? best.reason : undefined };
    const report = () => [`${heading}: ${describeUnsolved(best)}`];
    return { json, report, exitCode: exitCodeOf(best) };
  }
  const par = best.minTurns;
  const review = reviewTurns(level, moves, par, budget);
  if (review) {
    return { json: { name, ...review, minTurns: par }, report: () => report(heading, review, par) };
  }
  return {
    json: { name, kind: 'out-of-budget' },
    report: () => [`${heading}: out of budget; ${RAISE_BUDGET}`],
    exitCode: EXIT.outOfBudget,
  };
}

function reviewTurns(
  level: DialLevel,
  moves: readonly DialMove[],
  par: number,
  budget: number | undefined,
): Review | undefined {
  const game = new Game(level);
  let turns = 0;
  let turnsLeft = par;
  let wasted: Review['wasted'];
  for (const [index, move] of moves.entries()) {
    game.tap(move);
    // A best line takes every free piece anyway, so only a turn changes what is left to do.
    if (typeof move === 'number') continue;
    const rest = solve(level, { state: game.state, budget });
    if (!rest.solvable) return undefined;
    turns++;
    turnsLeft = rest.minTurns;
    if (turns + turnsLeft > par) wasted ??= { index, move };
  }
  return { kind: game.status === 'won' ? 'won' : 'winnable', turns, turnsLeft, wasted };
}

function report(
  heading: string,
  { kind, turns, turnsLeft, wasted }: Review,
  par: number,
): string[] {
  const made = counted(turns, 'turn');
  const standing =
    kind === 'won' ? `won with ${made}` : `still winnable after ${made}, with ${turnsLeft} to go`;
  const lines = [`${heading}: ${standing}; par is ${par}`];
  if (wasted)
    lines.push(`  Move ${wasted.index + 1}, a ${wasted.move} turn, put par out of reach.`);
  return lines;
}
