import { runSync } from '@arrow-exodus/core/internal';
import { RUNG_CHECKS } from '../query';
import type { Rung } from '../verdict';
import { type CustomOptions, type CustomQuery, customQueryOf } from './query';
import type { MoveName, Rules } from './rules';
import { DepthFirstSearch } from './search';

/** What `hintCustom` says. The kinds are those of `hint` on a flight level, without reasons. */
export type CustomHint<Move> =
  | { readonly kind: 'winnable' | 'no-trap' | 'unsolvable' | 'won' | 'out-of-budget' }
  | { readonly kind: 'avoid' | 'safe'; readonly move: Move }
  | { readonly kind: 'lost'; readonly index: number; readonly move: Move };

const OUT_OF_BUDGET = { kind: 'out-of-budget' } as const;

/**
 * Rung 1 says whether the game can still be won, rung 2 rules out one move, and rung 3 gives a safe
 * one. Once the game is lost, every rung names the move that lost it, if `moves` were given.
 *
 * @throws `RulesError` for rules that cannot be searched, `ReplayError` for an illegal move.
 */
export function hintCustom<State, Move extends MoveName>(
  rules: Rules<State, Move>,
  options?: NoInfer<CustomOptions<State, Move>> & { readonly rung?: Rung },
): CustomHint<Move> {
  const query = customQueryOf<State, Move, { readonly rung?: Rung }>(rules, options, RUNG_CHECKS);
  return hintFor(query, query.options.rung ?? 1);
}

function hintFor<State, Move extends MoveName>(
  { game, state, moves }: CustomQuery<State, Move>,
  rung: Rung,
): CustomHint<Move> {
  if (game.isWon(state)) return { kind: 'won' };
  const wins = new DepthFirstSearch(game, 'won');
  const isLive = runSync(wins.reaches(state));
  if (isLive === undefined) return OUT_OF_BUDGET;
  if (!isLive) {
    const states = [game.rules.start];
    for (const [i, move] of moves.entries()) states.push(game.after(states[i], move));
    // From the end, so that each search builds on what the last one proved lost.
    for (let index = moves.length - 1; index >= 0; index--) {
      const wasLive = runSync(wins.reaches(states[index]));
      if (wasLive === undefined) return OUT_OF_BUDGET;
      if (wasLive) return { kind: 'lost', index, move: moves[index] };
    }
    return { kind: 'unsolvable' };
  }
  if (rung === 1) return { kind: 'winnable' };
  if (rung === 3) return { kind: 'safe', move: runSync(wins.lineFrom(state))[0] };
  for (const move of game.movesAt(state)) {
    const isSafe = runSync(wins.reaches(game.after(state, move)));
    if (!isSafe) return isSafe === undefined ? OUT_OF_BUDGET : { kind: 'avoid', move };
  }
  return { kind: 'no-trap' };
}
