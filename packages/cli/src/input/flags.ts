import type { PathOptions } from '@arrow-exodus/codec';
import { Option } from 'commander';

export interface InputFlags extends PathOptions {
  readonly adapter?: string;
  readonly strict?: boolean;
}

/** The options of every command that reads levels. */
export function inputOptions(): Option[] {
  return [
    new Option('--strict', 'refuse a level that there is a warning about'),
    new Option('--cells <order>', "in another game's file, what a pair of numbers is").choices([
      'x-y',
      'row-col',
    ]),
    new Option('--head <end>', 'which end of a list of cells is the head').choices([
      'first',
      'last',
    ]),
    new Option('--y-up', 'rows count from the bottom'),
    new Option('--adapter <file.mjs>', "your module, which turns a file's bytes into levels"),
  ].map((option) => option.helpGroup('Reading levels:'));
}
