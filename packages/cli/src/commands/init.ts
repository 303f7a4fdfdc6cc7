import { existsSync, readFileSync } from 'node:fs';
import { type CodecError, type FieldOptions, formatLike } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import { nextSection, planSchema } from '@arrow-exodus/generator/internal';
import { Command } from 'commander';
import { reportFault } from '../answers/level-command';
import { askAboutFields, fieldOptions } from '../export/field-flags';
import { examples } from '../flags/examples';
import { wholeNumber } from '../flags/values';
import { inputsOf } from '../input/command-inputs';
import { type InputFlags, inputOptions, pathOptionsOf } from '../input/flags';
import type { Input } from '../input/input';
import { adoptionOf, countersOf, DEFAULT_OUT } from '../plan/adoption';
import { harmlessFields, PLAN_FILE, portablePath, withFileInErrors } from '../plan/project';
import { EXIT } from '../terminal/exit-code';
import { replaceFile } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';
import { counted } from '../text/wording';
import { moveLimitOf, moveLimitOption } from '../verification/move-limit';

interface InitFlags extends InputFlags, FieldOptions {
  readonly count: number;
}

type Json = Record<string, unknown>;

const SCHEMA_FILE = 'arrow-exodus.schema.json';
const TUTORIAL_LEVELS = 5;

export function initCommand(terminal: Terminal): Command {
  const command = new Command('init')
    .summary(`write ${PLAN_FILE}, a plan for build`)
    .description(
      `Write ${PLAN_FILE}, a plan for build. Given your levels, the plan keeps them as they are, and ` +
        'adds a section in their format that carries on from their size and difficulty.',
    )
    .argument('[levels...]', 'the levels that your game has: files, folders or patterns')
    .option('--count <n>', 'how many new levels to plan', wholeNumber(1), 50)
    .addOption(moveLimitOption())
    .addHelpText(
      'after',
      examples('init', 'init assets/levels --cells row-col --head last --count 450'),
    );
  for (const option of [...fieldOptions(), ...inputOptions()]) command.addOption(option);
  return command.action(async (sources: string[], flags: InitFlags) => {
    if (existsSync(PLAN_FILE))
      command.error(`error: ${PLAN_FILE} exists already; edit it, or delete it first`);
    const plan = sources.length > 0 ? await planAfterLevels(command, terminal) : freshPlan(flags);
    if (!plan) return;
    await withFileInErrors(`cannot write ${PLAN_FILE}`, async () => {
      await replaceFile(SCHEMA_FILE, `${JSON.stringify(planSchema())}\n`);
      await replaceFile(PLAN_FILE, textOf({ $schema: `./${SCHEMA_FILE}`, ...plan }));
    });
    await terminal.print([
      `Wrote ${PLAN_FILE}, with ${counted(flags.count, 'new level')} in ${plan.out}. Read it, then run: arrow-exodus build`,
    ]);
  });
}

function freshPlan(flags: InitFlags): Json {
  const count = Math.min(TUTORIAL_LEVELS, flags.count);
  const tutorial = { count, size: ['4x5', '8x10'], decoys: [0, 1] };
  const rest = {
    count: flags.count - count,
    size: ['10x14', '20x26'],
    decoys: [1, 10],
    every: { 5: { scale: 1.5 } },
  };
  return {
    out: DEFAULT_OUT,
    ...settingsOf(flags),
    sections: rest.count > 0 ? [tutorial, rest] : [tutorial],
  };
}

function settingsOf(flags: InitFlags): Json {
  const { adapter, exclude, moveLimit, set = {}, drop } = flags;
  return {
    ...pathOptionsOf(flags),
    ignoreFields: flags.ignoreFields?.length ? flags.ignoreFields : undefined,
    moveLimit,
    adapter: adapter && portablePath(adapter, PLAN_FILE),
    exclude,
    set: Object.keys(set).length > 0 ? set : undefined,
    drop,
  };
}

async function planAfterLevels(command: Command, terminal: Terminal): Promise<Json | undefined> {
  const flags = { ...command.opts<InitFlags>() };
  command.setOptionValue('ignoreFields', harmlessFields(flags.ignoreFields, [flags.set]));
  const inputs: Input[] = [];
  for await (const input of inputsOf(command, terminal)) {
    if (input.error) await reportFault(input.error, input, terminal);
    else if (existsSync(input.file)) inputs.push(input);
    else command.error('error: a plan can only adopt levels that are in files');
  }
  if (terminal.exitCode !== EXIT.ok) return undefined;
  const levels = inputs.map(({ level }) => level as Level);
  const { moveLimit } = flags;
  if (moveLimit !== undefined && !levels.some((level) => moveLimitOf(level, moveLimit)))
    command.error(`error: --move-limit: no level has a limit in ${moveLimit}`);
  const { out, first, section } = adoptionOf(inputs, flags.adapter !== undefined);
  const sample = flags.adapter ? undefined : sampleAmong(inputs);
  if (sample && !(await isUsable(sample.file, inputs, command, terminal))) return undefined;

  const like = sample && portablePath(sample.file, PLAN_FILE);
  const set = { ...(like && countersOf(inputs, first)), ...flags.set };
  await terminal.print([
    `The plan keeps your ${counted(inputs.length, 'level')}${like ? `, and writes new ones like ${like}` : ''}.`,
    ...(flags.exclude ?? []).map(
      (name) =>
        `Build never changes ${name}. If your game lists its levels there, add the new ones.`,
    ),
  ]);
  return {
    out,
    first,
    like,
    ...settingsOf({ ...flags, set }),
    sections: [section, await nextSection(levels, flags.count)],
  };
}

/** Of the latest levels, the one with the most to learn from: every direction and colour, with luck. */
function sampleAmong(inputs: readonly Input[]): Input | undefined {
  const lengthOf = ({ json }: Input) => JSON.stringify(json).length;
  // A first level is a poor model, as its id may be 0.
  const latest = inputs
    .filter(({ json }) => json !== undefined)
    .slice(inputs.length > 1 ? 1 : 0)
    .slice(-7);
  return latest.sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/** Whether a board that is not the sample's own can be written like it. If not, it asks. */
async function isUsable(
  sample: string,
  inputs: readonly Input[],
  command: Command,
  terminal: Terminal,
): Promise<boolean> {
  const { set = {}, drop = [], ...flags } = command.opts<InitFlags>();
  const format = formatLike(readFileSync(sample), pathOptionsOf(flags));
  const [model] = format.levels;
  const other =
    model.rules === 'dial'
      ? {
          rules: model.rules,
          radius: model.radius,
          pieces: [{ cells: model.pieces[0].cells, dir: 0 }],
        }
      : { terrain: ['...', '...', '...'], arrows: [{ at: [1, 1] as const, dir: 'up' as const }] };
  // Only the names matter here, so what is set counts as dropped.
  const settled = { drop: [...drop, ...Object.keys(set)] };
  try {
    format.toText([format.toJson(other, settled)], settled);
  } catch (error) {
    const { fields } = error as CodecError;
    const jsons = inputs.flatMap(({ json }) => json ?? []);
    if (fields) await askAboutFields(sample, fields, command, terminal, jsons);
    if (fields) return false;
  }
  return true;
}

/** A line for each field and each section, which is how a plan reads best. */
function textOf({ sections, ...fields }: Json): string {
  const inline = (value: unknown) =>
    JSON.stringify(value, null, 1)
      .replace(/(\[)\n *|\n *(\])/g, '$1$2')
      .replace(/\n */g, ' ');
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `  "${name}": ${inline(value)},`,
  );
  const parts = (sections as Json[]).map((section) => `    ${inline(section)}`);
  return ['{', ...lines, '  "sections": [', parts.join(',\n'), '  ]', '}', ''].join('\n');
}
