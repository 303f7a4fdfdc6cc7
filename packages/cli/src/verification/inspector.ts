import type { Level } from '@arrow-exodus/core';
import {
  type Requirements,
  type Verification,
  type VerifyOptions,
  verifyLevelAsync,
} from '@arrow-exodus/generator';
import type { Answer, Question } from '../answers/level-command';
import { quickBudget } from '../flags/sampling';
import { FirstSeen } from '../pack/first-seen';
import type { Watch } from '../terminal/watch';
import { warningsOf } from '../text/warnings';
import { type Breach, breachesOf, exitCodeFor } from './breaches';

/** What `verify` was asked to hold levels to. */
export interface Standard extends VerifyOptions {
  readonly gates: Requirements;
  readonly noDuplicates: boolean;
  /** Whether a warning fails a level. */
  readonly strict: boolean;
}

/** Holds a run's levels to one standard, and keeps the score. */
export class Inspector {
  checked = 0;
  passed = 0;
  /** Levels with a bound that was judged on an estimate. */
  estimated = 0;
  readonly rulesMet = new Set<Level['rules']>();
  readonly #standard: Standard;
  readonly #boards = new FirstSeen<string>();

  constructor(standard: Standard) {
    this.#standard = standard;
  }

  async inspect({ level, place, heading, watch }: Question): Promise<Answer> {
    const { noDuplicates, strict } = this.#standard;
    const verification = await this.#verify(level, watch);
    const { verdict, estimated } = verification;
    const warnings = warningsOf(level);
    const original = noDuplicates ? this.#boards.meet(level, heading) : undefined;
    const breaches: Breach[] = [
      ...breachesOf(verification),
      ...(original ? [{ measure: 'duplicate', message: `the same board as ${original}` }] : []),
      ...(strict ? warnings.map(({ message }) => ({ measure: 'warning', message })) : []),
    ];
    const ok = breaches.length === 0;
    this.checked++;
    if (ok) this.passed++;
    if (estimated.length > 0) this.estimated++;
    this.rulesMet.add(level.rules);
    return {
      json: {
        name: level.name,
        ...place,
        ok,
        verdict,
        solvable: verdict === 'out-of-budget' ? undefined : verdict === 'solvable',
        breaches,
        ...(estimated.length > 0 && { estimated }),
        ...(warnings.length > 0 && { warnings }),
      },
      report: () => [...new Set(breaches.map(({ message }) => `${heading}: ${message}`))],
      warnings: strict ? [] : warnings.map(({ message }) => `${heading}: warning: ${message}`),
      standsApart: false,
      exitCode: exitCodeFor(breaches),
    };
  }

  async #verify(level: Level, watch: Watch): Promise<Verification> {
    const { gates, budget, estimate } = this.#standard;
    const within = (budget?: number) =>
      watch((watching) => verifyLevelAsync(level, gates, { budget, estimate, ...watching }));
    const quick = estimate && budget === undefined ? quickBudget(level) : undefined;
    const first = await within(quick ?? budget);
    return quick && first.misses.some(({ unchecked }) => unchecked) ? within() : first;
  }
}
