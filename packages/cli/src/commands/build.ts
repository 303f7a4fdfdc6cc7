import { existsSync } from 'node:fs';
import type { Review } from '@arrow-exodus/generator/plan';
import { Command, InvalidArgumentError, Option } from 'commander';
import { examples } from '../flags/examples';
import { list } from '../flags/lists';
import { wholeNumber } from '../flags/values';
import { Builder } from '../plan/builder';
import { Lock } from '../plan/lock';
import { openProject, PLAN_FILE, type Project } from '../plan/project';
import { storeOf } from '../plan/store';
import { EXIT } from '../terminal/exit-code';
import type { Terminal } from '../terminal/terminal';
import { Interruption } from '../terminal/watch';
import { counted, figure } from '../text/wording';

interface BuildFlags {
  readonly check?: boolean;
  readonly strict?: boolean;
  readonly reroll?: number[];
  readonly rewrite?: boolean;
  readonly workers?: number;
}

const MOST_LISTED = 12;

const levelNumbers = list((word) => {
  const [, from, to = from] = /^(\d{1,6})(?:(?:-|\.\.)(\d{1,6}))?$/.exec(word) ?? [];
  const length = Number(to) - Number(from) + 1;
  if (length > 0) return Array.from({ length }, (_, i) => Number(from) + i);
  throw new InvalidArgumentError('Expected level numbers such as 17,203 or 40-45.');
});

export function buildCommand(terminal: Terminal): Command {
  return new Command('build')
    .summary(`make the levels that ${PLAN_FILE} plans, and keep those already built`)
    .description(
      `Make the levels that ${PLAN_FILE} plans. A level that is built never changes unless you ask: ` +
        'a lock file records each board, and a file that you edited is checked and left alone. ' +
        'Commit the lock file. After a miss or Ctrl+C, the next run carries on.',
    )
    .argument('[plan]', 'the plan, or its folder', '.')
    .addOption(
      new Option(
        '--check',
        'write nothing; fail if a level is missing, unreadable, unsolvable, repeated or over its move limit',
      ).conflicts(['reroll', 'rewrite']),
    )
    .option('--strict', 'also fail on a level that no longer fits the plan')
    .option(
      '--reroll <numbers>',
      'replace these levels with new boards, such as 17,203 or 40-45',
      levelNumbers,
    )
    .option('--rewrite', "write the same boards again, in the plan's present format and fields")
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1))
    .addHelpText(
      'after',
      examples('build', 'build --reroll 17,203', 'build --check', 'build daily.json'),
    )
    .action((target: string, flags: BuildFlags) => build(target, flags, terminal));
}

async function build(target: string, flags: BuildFlags, terminal: Terminal): Promise<void> {
  const { check = false, reroll, rewrite, workers } = flags;
  terminal.mustFinish = true;
  const project = await openProject(target, terminal);
  const lock = await Lock.open(project.file);
  const builder = new Builder(project, lock, await storeOf(project), terminal);
  const reviews = await builder.review({ reroll, rewrite }, check);
  if (!check) {
    const stop = new AbortController();
    const interrupt = () =>
      stop.abort(new Interruption('Stopped. What was made is saved, and the next run carries on.'));
    terminal.streams.on('SIGINT', interrupt);
    await builder
      .build(reviews, workers, stop.signal)
      .finally(() => terminal.streams.off('SIGINT', interrupt));
  }

  const faults = faultLines(reviews, project);
  const { moveLimit } = project.plan;
  if (check && moveLimit && !builder.hasFoundLimit)
    faults.push(`"moveLimit" checked nothing, because no level has a limit in ${moveLimit}`);
  const unbuilt = check ? unbuiltLines(reviews, builder, lock) : [];
  const misfits = misfitLines(reviews, project);
  if (faults.length + unbuilt.length > 0 || (flags.strict && misfits.length > 0))
    terminal.record(EXIT.failed);
  await terminal.print([...faults, ...unbuilt, ...misfits, ...leftOverLines(project, lock)]);
  if (!check) await builder.writeManifest();
  await terminal.print([check ? checkSummary(reviews) : buildSummary(reviews, builder, project)]);
}

function listed(
  reviews: readonly Review[],
  cause: 'fault' | 'misfit',
  { slots }: Project,
): string[] {
  const lines = reviews.flatMap((review, i) =>
    review[cause] ? `level ${review.planned.number} (${slots[i].file}): ${review[cause]}` : [],
  );
  const rest = reviews.filter((review) => review[cause]).slice(MOST_LISTED);
  return [
    ...lines.slice(0, MOST_LISTED),
    ...(rest.length > 0 ? [`and ${rest.length} more: ${rangesOf(rest)}`] : []),
  ];
}

const faultLines = (reviews: readonly Review[], project: Project) =>
  listed(reviews, 'fault', project);

function misfitLines(reviews: readonly Review[], project: Project): string[] {
  const misfits = reviews.filter(({ misfit }) => misfit);
  const ours = misfits.filter(({ record }) => !record?.own);
  const stale = reviews.filter(({ isStale }) => isStale);
  const lines = listed(reviews, 'misfit', project).map((line) => `  ${line}`);
  if (misfits.length > 0)
    lines.unshift(`No longer as planned, and left unchanged: ${counted(misfits.length, 'level')}.`);
  if (ours.length > 0)
    lines.push(
      `To replace any that you have not shipped, run: arrow-exodus build --reroll ${rangesOf(ours)}`,
    );
  if (stale.length > 0) {
    lines.push(
      `Written with other fields or in another format than planned, and left unchanged: ${rangesOf(stale)}.`,
      'To write the same boards again, run: arrow-exodus build --rewrite',
    );
  }
  return lines;
}

function unbuiltLines(reviews: readonly Review[], builder: Builder, lock: Lock): string[] {
  const missing = reviews.filter(({ action }) => action !== 'keep');
  if (missing.length > 0) return [`Not built: ${rangesOf(missing)}. Run: arrow-exodus build`];
  const outdated = existsSync(lock.file) ? builder.staleManifest()?.file : lock.file;
  return outdated ? [`${outdated} is missing or out of date. Run: arrow-exodus build`] : [];
}

function leftOverLines({ slots, pathOf }: Project, lock: Lock): string[] {
  const numbers = new Set(slots.map(({ planned }) => planned.number));
  const left = [...lock.entries].filter(
    ([number, { file }]) => !numbers.has(number) && file && existsSync(pathOf(file)),
  );
  if (left.length === 0) return [];
  return [
    `No longer in the plan, and left where they are: ${rangesOf(left.map(([number]) => ({ planned: { number } })))}.`,
  ];
}

function checkSummary(reviews: readonly Review[]): string {
  const sound = reviews.filter(({ action, fault }) => action === 'keep' && !fault).length;
  return `${figure(sound)} of ${counted(reviews.length, 'level')} passed.`;
}

function buildSummary(
  reviews: readonly Review[],
  { made, written }: Builder,
  { plan }: Project,
): string {
  const countOf = (action: Review['action']) =>
    reviews.filter((review) => review.action === action).length;
  const missed = countOf('make') - made.length;
  const parts = { made: made.length, written: written.length, kept: countOf('keep'), missed };
  const counts = Object.entries(parts).flatMap(([word, count]) =>
    count > 0 ? `${figure(count)} ${word}` : [],
  );
  const advice = missed > 0 ? ' Run it again to try other seeds, or ask less of those levels.' : '';
  return `${counted(reviews.length, 'level')} in ${plan.out}: ${counts.join(', ')}.${advice}`;
}

/** Level numbers as `--reroll` takes them, such as `3,7-9`. */
function rangesOf(levels: readonly { planned: { number: number } }[]): string {
  const runs: [number, number][] = [];
  for (const { planned } of levels) {
    const last = runs.at(-1);
    if (last?.[1] === planned.number - 1) last[1]++;
    else runs.push([planned.number, planned.number]);
  }
  return runs.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join(',');
}
