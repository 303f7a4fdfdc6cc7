import type { DialMeasures } from '@arrow-exodus/solver';
import { MEANINGS } from './meanings';
import { figure, table } from './wording';

const SHOWN = [
  'minTurns',
  'lockedShare',
  'opensBothWays',
  'states',
  'deadEnds',
  'blindStates',
  'longestBlindRun',
] as const;

export function reportDialMeasures(measures: DialMeasures): string[] {
  const rows = SHOWN.flatMap((name) => {
    const value = measures[name];
    if (value === undefined) return [];
    return [[name, typeof value === 'number' ? figure(value) : String(value), MEANINGS[name]]];
  });
  const { randomPlayer, freedPerTurn, overBudget } = measures;
  const sample = `${MEANINGS.randomPlayer}, in a sample of ${figure(randomPlayer.games)} games`;
  const botTurns = Object.entries(measures.bots).map(([bot, turns]) => `${bot} ${turns}`);
  rows.push(
    ['waves', figure(measures.waves), MEANINGS.dialWaves],
    ['randomPlayer', figure(randomPlayer.actionsPerPiece), sample],
    ['freedPerTurn', freedPerTurn.join(', ') || 'no turns'],
    ["bots' turns", botTurns.join(', ')],
  );
  if (overBudget?.length) rows.push(['over budget', overBudget.join(', ')]);
  return table(rows);
}
