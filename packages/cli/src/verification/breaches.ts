import type { Miss, Verification } from '@arrow-exodus/generator';
import { EXIT, type ExitCode } from '../terminal/exit-code';
import { describeUnsolved, RAISE_BUDGET } from '../text/verdict';

/** A requirement that a level misses, or that could not be checked. */
export interface Breach extends Partial<Omit<Miss, 'gate' | 'unchecked'>> {
  readonly measure: string;
  readonly message: string;
  readonly outOfBudget?: true;
}

/** Breaches are named for what was measured, where requirements are named for what was asked. */
const MEASURES: Partial<Record<Miss['gate'], string>> = {
  vetoBots: 'bots',
  noIdleParts: 'idleParts',
  budget: 'solvable',
};

const ADVICE = { budget: RAISE_BUDGET, estimate: 'raise --games to find out' };

export function breachesOf({ result, misses }: Verification): Breach[] {
  return misses.flatMap(({ gate, unchecked, ...miss }) => {
    const breach = {
      measure: MEASURES[gate] ?? gate,
      ...miss,
      ...(unchecked && { outOfBudget: true as const }),
    };
    if (!result.solvable && breach.measure === 'solvable') {
      return { ...breach, message: describeUnsolved(result) };
    }
    if (unchecked) return { ...breach, message: `${miss.message}; ${ADVICE[unchecked]}` };
    if (miss.reason) return { ...breach, message: `${miss.message}. ${miss.reason.sentence}` };
    return miss.faults?.map((measure) => ({ ...breach, measure })) ?? breach;
  });
}

export function exitCodeFor(breaches: readonly Breach[]): ExitCode {
  if (breaches.length === 0) return EXIT.ok;
  return breaches.every((breach) => breach.outOfBudget) ? EXIT.outOfBudget : EXIT.failed;
}
