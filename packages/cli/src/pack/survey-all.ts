import { Option } from 'commander';
import type { Question } from '../answers/level-command';
import { samplingOptions } from '../flags/sampling';
import { budgetOption, wholeNumber } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { watchThreads } from '../terminal/watch';
import { exitCodeOf } from '../text/verdict';
import { openPool } from '../threads/pool';
import { type Outcome, type Survey, type SurveyFlags, type SurveyTask, survey } from './survey';

/** A pack with fewer arrows is done in about the time that threads take to warm up. */
const ARROWS_FOR_THREADS = 4_000;

export function surveyOptions(): Option[] {
  return [
    new Option('--reasoner', 'add the grade: how much reasoning a win takes'),
    budgetOption(),
    ...samplingOptions(),
    new Option('--workers <n>', 'threads (default: one for each core)').argParser(wholeNumber(1)),
  ].map((option) => option.helpGroup('Measuring:'));
}

export async function surveyAll(
  questions: readonly Question[],
  flags: SurveyFlags,
  terminal: Terminal,
): Promise<Survey[]> {
  const arrows = questions.reduce(
    (sum, { level }) => sum + (level.rules === 'dial' ? level.pieces : level.arrows).length,
    0,
  );
  const { workers = arrows < ARROWS_FOR_THREADS ? 1 : undefined } = flags;
  const pool = openPool<SurveyTask, Outcome>('surveyLevel', questions.length, workers);
  const advance = terminal.progress.count(questions.length);
  async function surveyOne({ watch, ...about }: Question): Promise<Survey> {
    const task = { level: about.level, flags };
    const outcome = await (pool ? pool.run(task) : survey(task, watch));
    terminal.record(exitCodeOf(outcome.trap ?? outcome.solution));
    advance();
    return { ...about, ...outcome };
  }
  try {
    if (pool) return await watchThreads(terminal, Promise.all(questions.map(surveyOne)));
    const surveys: Survey[] = [];
    for (const question of questions) surveys.push(await surveyOne(question));
    return surveys;
  } finally {
    await pool?.close();
    terminal.progress.stop();
  }
}
