// In a plan's folder, the commands that read levels take their files and reading flags from it.
import { once } from 'node:events';
import { existsSync, fstatSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { PlannedLevel } from '@arrow-exodus/generator/plan';
import type { Command } from 'commander';
import { isFolder } from '../input/find-files';
import { pathOptionsOf } from '../input/flags';
import type { Place } from '../input/input';
import { EXIT } from '../terminal/exit-code';
import type { Terminal } from '../terminal/terminal';
import { counted } from '../text/wording';
import { isUnder, openProject, PLAN_FILE, type Project, portablePath } from './project';

/** For `export` the reading flags also say how to write, and `init` has no plan yet. */
const WITHOUT_DEFAULTS = ['export', 'init'];
const PIPE_PATIENCE_MILLISECONDS = 300;

const PROJECTS = new WeakMap<Command, Project>();

/** Gives a command the plan's files if it names none, and the plan's flags if it reads only those. */
export async function applyPlanDefaults(command: Command, terminal: Terminal): Promise<void> {
  const readsLevels = command.options.some(({ long }) => long === '--cells');
  if (!readsLevels || WITHOUT_DEFAULTS.includes(command.name()) || !existsSync(PLAN_FILE)) return;
  const isNamed = command.args.length > 0;
  if (isNamed ? !command.args.every(existsSync) : await hasPipedInput(terminal)) return;
  // A fault in the plan must not stop work on files that were named.
  const project = await openProject(PLAN_FILE, terminal).catch((error) => {
    if (!isNamed) throw error;
  });
  if (!project) return;
  const { plan, pathOf, slots, reading } = project;
  const files = [...new Set(slots.map(({ file }) => file))];
  const paths = new Set(files.map((file) => resolve(file)));
  const isOfPack = (arg: string) =>
    isFolder(arg) ? files.some((file) => isUnder(file, arg)) : paths.has(resolve(arg));
  if (!command.args.every(isOfPack)) return;

  const flags = { ...pathOptionsOf(reading), adapter: plan.adapter && pathOf(plan.adapter) };
  const manifest = plan.manifest ? [portablePath(pathOf(plan.manifest), PLAN_FILE)] : [];
  const exclude = [...manifest, ...(plan.exclude ?? [])];
  for (const [name, value] of Object.entries({ ...flags, exclude })) {
    const typed = command.getOptionValue(name);
    const merged = Array.isArray(value) ? [...value, ...(typed ?? [])] : (typed ?? value);
    command.setOptionValue(name, merged);
  }
  if (command.getOptionValue('moveLimit') === undefined)
    command.setOptionValueWithSource('moveLimit', plan.moveLimit, 'config');
  PROJECTS.set(command, project);
  if (isNamed) return;
  command.args = files.filter(existsSync);
  const missing = files.length - command.args.length;
  const advice = 'run: arrow-exodus build';
  if (missing === files.length)
    command.error(`error: the levels of ${PLAN_FILE} are not built yet; ${advice}`);
  if (missing === 0) return;
  await terminal.warn([
    `${PLAN_FILE}: ${counted(missing, 'level')} of ${files.length} missing; ${advice}`,
  ]);
  if (command.name() === 'verify') terminal.record(EXIT.failed);
}

/**
 * What the plan asks of each of the levels that a command read, given their places in the order of
 * reading. Nothing if the command is not working on a plan's levels.
 */
export function plannedAt(
  command: Command,
  places: readonly Place[],
): (PlannedLevel | undefined)[] | undefined {
  const project = PROJECTS.get(command);
  if (!project) return undefined;
  const byFile = new Map<string, PlannedLevel[]>();
  for (const { file, planned } of project.slots) {
    const levels = byFile.get(resolve(file)) ?? [];
    byFile.set(resolve(file), levels);
    levels.push(planned);
  }
  return places.map(({ file }) => byFile.get(resolve(file))?.shift());
}

/**
 * A shell's pipe is waited for, however slow. What else a parent process leaves open, as a CI
 * runner may, could stay silent for ever.
 */
async function hasPipedInput({ streams: { stdin } }: Terminal): Promise<boolean> {
  if (stdin.isTTY) return false;
  const isPipe = stdin.fd === undefined || !fstatSync(stdin.fd).isSocket();
  const patience = isPipe ? [] : [pause(PIPE_PATIENCE_MILLISECONDS, undefined, { ref: false })];
  await Promise.race([once(stdin, 'readable'), once(stdin, 'end'), ...patience]);
  const first: Buffer | null = stdin.read();
  if (first?.length) stdin.unshift(first);
  else stdin.destroy();
  return Boolean(first?.length);
}
