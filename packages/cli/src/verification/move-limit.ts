import type { Level } from '@arrow-exodus/core';
import { solveAsync } from '@arrow-exodus/solver';
import { Option } from 'commander';
import type { Question } from '../answers/level-command';
import type { Fault } from '../input/input';
import { RAISE_BUDGET } from '../text/verdict';
import { counted } from '../text/wording';
import type { Breach } from './breaches';

/** The field that it names is understood, so it need not be in `--ignore-fields` too. */
export function moveLimitOption(): Option {
  return new Option(
    '--move-limit <field>',
    "the field of your files that holds each level's move limit",
  );
}

/**
 * The limit in a level's own field, which may be nested as in `rules.moves`. Games mark a level
 * with no limit by leaving the field out, or with `null`, 0 or -1.
 */
export function moveLimitOf(level: Level, field: string): number | Fault | undefined {
  const names = field.replace(/^meta\./, '').split('.');
  const value = names.reduce((holder, name) => Object(holder)[name], level.meta) ?? 0;
  if (!/^-?\d+$/.test(String(value)) || Array.isArray(value)) {
    const message = `${field}: expected a whole number of moves, found ${JSON.stringify(value)}`;
    return { code: 'bad-move-limit', message };
  }
  return Number(value) > 0 ? Number(value) : undefined;
}

/** Whether a level that can be won can also be won within its limit. */
export async function breachesOfLimit(
  { level, watch }: Question,
  limit: number,
  budget: number | undefined,
): Promise<Breach[]> {
  const result = await watch((watching) =>
    solveAsync(level, { shortest: true, budget, ...watching }),
  );
  const best = 'moves' in result ? result.moves : undefined;
  if (result.verdict === 'unsolvable' || (best && best.length <= limit)) return [];
  const breach = { measure: 'moveLimit', wanted: { max: limit } };
  const allowed = `its limit of ${counted(limit, 'move')}`;
  if (result.solvable) {
    const found = result.moves.length;
    return [
      {
        ...breach,
        found,
        message: `it cannot be won within ${allowed}: the shortest win takes ${found}`,
      },
    ];
  }
  if ('lowerBound' in result && (result.lowerBound ?? 0) > limit) {
    const message = `it cannot be won within ${allowed}: every win takes at least ${result.lowerBound}`;
    return [{ ...breach, message }];
  }
  return [
    {
      ...breach,
      outOfBudget: true,
      message: `no win was found within ${allowed}; ${RAISE_BUDGET}`,
    },
  ];
}
