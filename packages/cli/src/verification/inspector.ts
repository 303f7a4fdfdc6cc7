import { boardId } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import { type Requirements, type VerifyOptions, verifyLevelAsync } from '@arrow-exodus/generator';
import type { Answer, Question } from '../answers/level-command';
import type { Fault } from '../input/input';
import { FirstSeen } from '../pack/first-seen';
import { warningsOf } from '../text/warnings';
import { type Breach, breachesOf, exitCodeFor } from './breaches';
import { moveLimitOf } from './move-limit';

/** What `verify` was asked to hold levels to. */
export interface Standard extends VerifyOptions {
  readonly gates: Requirements;
  readonly noDuplicates: boolean;
  /** Whether a warning fails a level. */
  readonly strict: boolean;
  /** Given once the maker has said what a route across its own body does. */
  readonly ownBody?: string;
  /** The field that holds each level's move limit. */
  readonly moveLimit?: string;
}

/** Holds a run's levels to one standard, and keeps the score. */
export class Inspector {
  checked = 0;
  passed = 0;
  /** Levels with a band that was judged on an estimate. */
  estimated = 0;
  /** Levels that have a move limit. */
  limited = 0;
  readonly rulesMet = new Set<Level['rules']>();
  readonly #standard: Standard;
  /** By id, the first level that had it. */
  readonly #ids = new Map<string, { board: string; heading: string }>();
  readonly #boards = new FirstSeen<string>();

  constructor(standard: Standard) {
    this.#standard = standard;
  }

  async inspect(question: Question): Promise<Answer | { error: Fault }> {
    const { level, place, heading, inFileTerms, watch } = question;
    const { gates, budget, estimate, noDuplicates, strict, ownBody, moveLimit } = this.#standard;
    const limit = moveLimit === undefined ? undefined : moveLimitOf(level, moveLimit);
    if (typeof limit === 'object') return { error: limit };
    const verification = await watch((watching) =>
      verifyLevelAsync(level, { ...gates, moveLimit: limit }, { budget, estimate, ...watching }),
    );
    const { verdict, estimated } = verification;
    const warnings = warningsOf(level).filter(
      ({ code }) => !(ownBody && code === 'crosses-own-tail'),
    );
    const original = noDuplicates ? this.#boards.meet(level, heading) : undefined;
    const breaches: Breach[] = [
      ...breachesOf(verification),
      ...(original ? [{ measure: 'duplicate', message: `the same board as ${original}` }] : []),
      ...this.#idClash(level, heading),
      ...(strict ? warnings.map(({ message }) => ({ measure: 'warning', message })) : []),
    ];
    const reworded = (item: { message: string }) => ({
      ...item,
      message: inFileTerms(item.message),
    });
    const ok = breaches.length === 0;
    this.checked++;
    if (ok) this.passed++;
    if (limit) this.limited++;
    if (estimated.length > 0) this.estimated++;
    this.rulesMet.add(level.rules);
    return {
      json: {
        name: level.name,
        ...place,
        ok,
        verdict,
        solvable: verdict === 'out-of-budget' ? undefined : verdict === 'solvable',
        breaches: breaches.map(reworded),
        ...(estimated.length > 0 && { estimated }),
        ...(warnings.length > 0 && { warnings: warnings.map(reworded) }),
      },
      report: () => [...new Set(breaches.map(({ message }) => `${heading}: ${message}`))],
      // The reason why a level cannot be won would only be said twice.
      warnings:
        strict || verdict === 'unsolvable'
          ? []
          : warnings.map(({ message }) => `${heading}: warning: ${message}`),
      standsApart: false,
      exitCode: exitCodeFor(breaches),
    };
  }

  /** A game keeps a player's records by id, so two boards with one id would share them. */
  #idClash(level: Level, heading: string): Breach[] {
    if (level.id === undefined) return [];
    const board = boardId(level);
    const first = this.#ids.get(level.id) ?? { board, heading };
    this.#ids.set(level.id, first);
    if (first.board === board) return [];
    const message = `its id ${JSON.stringify(level.id)} is also that of another board, ${first.heading}`;
    return [{ measure: 'id', message }];
  }
}
