import type { Level } from '@arrow-exodus/core';
import { dialChapters, flightChapters, loadDialLevel, loadFlightLevel } from '@arrow-exodus/levels';
import { Command } from 'commander';
import { examples } from '../flags/examples';
import { rulesOption, wholeNumber } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { table } from '../text/wording';

interface CampaignFlags {
  readonly rules: Level['rules'];
  readonly chapter?: number;
  readonly json?: boolean;
}

/** A chapter of either campaign, with a row of the listing for each level. */
interface Listing {
  readonly number: number;
  readonly name: string;
  readonly columns: readonly string[];
  readonly levels: readonly { readonly row: string[]; readonly load: () => Level }[];
}

export function campaignCommand(terminal: Terminal): Command {
  return new Command('campaign')
    .description('list the built-in levels, in order')
    .addOption(rulesOption())
    .option('--chapter <n>', 'this chapter only', wholeNumber(1))
    .option('--json', 'print one line of level JSON for each level')
    .addHelpText(
      'after',
      examples('campaign --chapter 3', 'campaign --rules dial --json | arrow-exodus analyze -'),
    )
    .action(async ({ rules, chapter, json }: CampaignFlags, command: Command) => {
      const all = rules === 'dial' ? dialListings() : flightListings();
      const chosen = all.filter(({ number }) => number === (chapter ?? number));
      if (chosen.length === 0) {
        command.error(`error: the ${rules} campaign has chapters 1 to ${all.length}`);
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

function flightListings(): Listing[] {
  return flightChapters().map(({ number, name, levels }) => ({
    number,
    name: name.en,
    columns: ['level', 'fresh', 'tight', 'share code'],
    levels: levels.map((entry) => ({
      row: [labelOf(entry), entry.freshShare.toFixed(2), entry.tightShare.toFixed(2), entry.code],
      load: () => loadFlightLevel(entry),
    })),
  }));
}

function dialListings(): Listing[] {
  return dialChapters().map(({ number, name, levels }) => ({
    number,
    name: name.en,
    columns: ['level', 'par', 'share code'],
    levels: levels.map((entry) => ({
      row: [labelOf(entry), String(entry.par), entry.code],
      load: () => loadDialLevel(entry),
    })),
  }));
}

function labelOf({ name, tutorial }: { name: string; tutorial: boolean }): string {
  return tutorial ? `${name} tutorial` : name;
}
