import type { Level } from '@arrow-exodus/core';
import { dialChapters, flightChapters, loadDialLevel, loadFlightLevel } from '@arrow-exodus/levels';
import { loadMasterLevel, masterChapters } from '@arrow-exodus/levels/masters';
import { loadPictureLevel, pictureChapters } from '@arrow-exodus/levels/pictures';
import { Command, Option } from 'commander';
import { examples } from '../flags/examples';
import { rulesOption, wholeNumber } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { table } from '../text/wording';

interface CampaignFlags {
  readonly rules: Level['rules'];
  readonly set?: keyof typeof SETS;
  readonly chapter?: number;
  readonly json?: boolean;
}

/** A chapter of any set, with a row of the listing for each level. */
interface Listing {
  readonly number: number;
  readonly name: string;
  readonly columns: readonly string[];
  readonly levels: readonly { readonly row: string[]; readonly load: () => Level }[];
}

interface Chapter<Entry> {
  readonly number: number;
  readonly name: { readonly en: string };
  readonly levels: readonly Entry[];
}

const SETS = {
  flight: () =>
    listings(flightChapters(), loadFlightLevel, {
      fresh: ({ freshShare }) => freshShare.toFixed(2),
      tight: ({ tightShare }) => tightShare.toFixed(2),
    }),
  dial: () => listings(dialChapters(), loadDialLevel, { par: ({ par }) => `${par}` }),
  masters: () =>
    listings(masterChapters(), loadMasterLevel, {
      grade: ({ grade }) => `${grade}`,
      fresh: ({ freshShare }) => freshShare.toFixed(2),
    }),
  pictures: () =>
    listings(pictureChapters(), loadPictureLevel, {
      picture: ({ title }) => title.en,
      'search effort': ({ searchEffort }) => `≈ ${searchEffort.toFixed(1)}`,
      traps: ({ traps }) => `${traps}`,
    }),
};

export function campaignCommand(terminal: Terminal): Command {
  const set = new Option('--set <name>', 'the set of levels').choices(Object.keys(SETS));
  return new Command('campaign')
    .description('list the built-in levels, in order')
    .addOption(set.conflicts('rules'))
    .addOption(rulesOption())
    .option('--chapter <n>', 'this chapter only', wholeNumber(1))
    .option('--json', 'print one line of level JSON for each level')
    .addHelpText(
      'after',
      examples(
        'campaign --chapter 3',
        'campaign --set pictures --json | arrow-exodus show --svg > pictures.svg',
        'campaign --rules dial --json | arrow-exodus analyze -',
      ),
    )
    .action(async ({ rules, set = rules, chapter, json }: CampaignFlags, command: Command) => {
      const all = SETS[set]();
      const chosen = all.filter(({ number }) => number === (chapter ?? number));
      if (chosen.length === 0) {
        command.error(`error: the ${set} campaign has chapters 1 to ${all.length}`);
      }
      for (const { number, name, columns, levels } of chosen) {
        if (json) await terminal.print(levels.map(({ load }) => JSON.stringify(load())));
        else {
          const gap = number === chosen[0].number ? [] : [''];
          const rows = table([columns, ...levels.map(({ row }) => row)]);
          await terminal.print([...gap, `Chapter ${number}: ${name}`, ...rows]);
        }
      }
    });
}

function listings<Entry extends { name: string; code: string; tutorial?: boolean }>(
  chapters: readonly Chapter<Entry>[],
  load: (entry: Entry) => Level,
  figures: Readonly<Record<string, (entry: Entry) => string>>,
): Listing[] {
  return chapters.map(({ number, name, levels }) => ({
    number,
    name: name.en,
    columns: ['level', ...Object.keys(figures), 'share code'],
    levels: levels.map((entry) => ({
      row: [
        entry.tutorial ? `${entry.name} tutorial` : entry.name,
        ...Object.values(figures).map((figureOf) => figureOf(entry)),
        entry.code,
      ],
      load: () => load(entry),
    })),
  }));
}
