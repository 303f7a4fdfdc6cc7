import { type DialMove, Game, type Level, type ReplayError } from '@arrow-exodus/core';
import { type Command, InvalidArgumentError } from 'commander';
import { examples } from '../examples';
import { explainDial } from '../explanation/dial';
import { explainFlight } from '../explanation/flight';
import type { Fault } from '../input/input';
import { answerEach, levelCommand } from '../level-command';
import { budgetOption } from '../option-values';
import { title } from '../reports/wording';
import type { Terminal } from '../terminal';

interface ExplainFlags {
  readonly moves?: DialMove[];
  readonly budget?: number;
}

export function explainCommand(terminal: Terminal): Command {
  return levelCommand('explain')
    .summary('name the move that lost a game, and say why')
    .description(
      'Name the move that lost a game, and say why. No move loses on a dial board, so there it ' +
        'names the first turn that cost par.',
    )
    .option('--moves <moves>', 'the moves made: indices from 0, left or right', parseMoves)
    .addOption(budgetOption())
    .addHelpText(
      'after',
      examples('explain level.json --moves 3,0,5', 'explain dial.json --moves 2,left,0 --json'),
    )
    .action((_, { moves = [], budget }: ExplainFlags, command) =>
      answerEach(command, terminal, (level, place) => {
        const error = findIllegalMove(level, moves);
        if (error) return { error };
        return level.rules === 'dial'
          ? explainDial(level, moves, title(level, place), budget)
          : explainFlight(level, moves as number[], title(level, place), budget);
      }),
    );
}

/** It also takes the list as `solve --json` prints it. */
function parseMoves(text: string): DialMove[] {
  return (text.toLowerCase().match(/[^\s,"[\]]+/g) ?? []).map((word) => {
    if (word === 'left' || word === 'right') return word;
    if (/^\d+$/.test(word)) return Number(word);
    throw new InvalidArgumentError('Expected moves such as 3,0,5 or 2,left,0.');
  });
}

function findIllegalMove(level: Level, moves: readonly DialMove[]): Fault | undefined {
  try {
    Game.replay(level, moves);
    return undefined;
  } catch (error) {
    if ((error as ReplayError).code === 'illegal-move') return error as ReplayError;
    throw error;
  }
}
