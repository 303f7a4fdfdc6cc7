import type { DialMeasures } from '@arrow-exodus/solver';
import { figure, table } from './wording';

const MEANINGS = {
  minTurns: 'fewest turns that clear the board: par',
  lockedShare: 'pieces left once all that need no turn have gone',
  opensBothWays: 'whether a first turn either way frees one of them',
  states: 'reachable pairs of orientation and pieces left',
  deadEnds: 'states from which the board cannot be cleared',
  blindStates: 'states with no piece free within one turn',
  longestBlindRun: 'most orientations in a row with no piece free',
  waves: 'rounds of taps on the best line',
} as const;

export function reportDialMeasures(measures: DialMeasures): string[] {
  const rows = Object.entries(MEANINGS).flatMap(([name, meaning]) => {
    const value = measures[name as keyof typeof MEANINGS];
    if (value === undefined) return [];
    return [[name, typeof value === 'number' ? figure(value) : String(value), meaning]];
  });
  const { randomPlayer, freedPerTurn, overBudget } = measures;
  const sample = `actions a piece, in a sample of ${figure(randomPlayer.games)} games`;
  const botTurns = Object.entries(measures.bots).map(([bot, turns]) => `${bot} ${turns}`);
  rows.push(
    ['randomPlayer', figure(randomPlayer.actionsPerPiece), sample],
    ['freedPerTurn', freedPerTurn.join(', ') || 'no turns'],
    ["bots' turns", botTurns.join(', ')],
  );
  if (overBudget?.length) rows.push(['over budget', overBudget.join(', ')]);
  return table(rows);
}
