import { Option } from 'commander';
import type { Question } from '../answers/level-command';
import { samplingOptions } from '../flags/sampling';
import { budgetOption, wholeNumber } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { watchThreads } from '../terminal/watch';
import { exitCodeOf } from '../text/verdict';
import { openPool } from '../threads/pool';
import {
  type MeasuredLevel,
  type MeasuringFlags,
  type MeasuringTask,
  measureLevel,
  type Outcome,
} from './measure-level';

/** A pack with fewer arrows is done in about the time that threads take to warm up. */
const ARROWS_FOR_THREADS = 4_000;

export function measuringOptions(): Option[] {
  return [
    new Option('--reasoner', 'add the grade: how much reasoning a win takes'),
    budgetOption(),
    ...samplingOptions(),
    new Option('--workers <n>', 'threads (default: one for each core)').argParser(wholeNumber(1)),
  ].map((option) => option.helpGroup('Measuring:'));
}

export async function measureAll(
  questions: readonly Question[],
  flags: MeasuringFlags,
  terminal: Terminal,
): Promise<MeasuredLevel[]> {
  const arrows = questions.reduce(
    (sum, { level }) => sum + (level.rules === 'dial' ? level.pieces : level.arrows).length,
    0,
  );
  const { workers = arrows < ARROWS_FOR_THREADS ? 1 : undefined } = flags;
  const pool = openPool<MeasuringTask, Outcome>('measureOnThread', questions.length, workers);
  const advance = terminal.progress.count(questions.length);
  async function measureOne({ watch, ...about }: Question): Promise<MeasuredLevel> {
    const task = { level: about.level, flags };
    const outcome = await (pool ? pool.run(task) : measureLevel(task, watch));
    terminal.record(exitCodeOf(outcome.trap ?? outcome.solution));
    advance();
    return { ...about, ...outcome };
  }
  try {
    if (pool) return await watchThreads(terminal, Promise.all(questions.map(measureOne)));
    const results: MeasuredLevel[] = [];
    for (const question of questions) results.push(await measureOne(question));
    return results;
  } finally {
    await pool?.close();
    terminal.progress.stop();
  }
}
