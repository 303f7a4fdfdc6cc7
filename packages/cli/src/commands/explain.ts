import { type DialMove, Game, type Level, type ReplayError } from '@arrow-exodus/core';
import { type Command, InvalidArgumentError } from 'commander';
import { answerEach, levelCommand } from '../answers/level-command';
import { explainDial } from '../explanation/dial';
import { explainFlight } from '../explanation/flight';
import { examples } from '../flags/examples';
import { list } from '../flags/lists';
import { budgetOption } from '../flags/values';
import type { Fault } from '../input/input';
import type { Terminal } from '../terminal/terminal';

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
    .option('--moves <moves>', 'the moves made: indices from 0, left or right', list(parseMove))
    .addOption(budgetOption())
    .addHelpText(
      'after',
      examples('explain level.json --moves 3,0,5', 'explain dial.json --moves 2,left,0 --json'),
    )
    .action((_, { moves = [], budget }: ExplainFlags, command) =>
      answerEach(command, terminal, ({ level, heading }) => {
        const error = findIllegalMove(level, moves);
        if (error) return { error };
        return level.rules === 'dial'
          ? explainDial(level, moves, heading, budget)
          : explainFlight(level, moves as number[], heading, budget);
      }),
    );
}

/** With brackets and quotes, it also takes the list as `solve --json` prints it. */
function parseMove(text: string): DialMove[] {
  const word = text.toLowerCase().replace(/["[\]]/g, '');
  if (word === 'left' || word === 'right') return [word];
  if (/^\d*$/.test(word)) return word ? [Number(word)] : [];
  throw new InvalidArgumentError('Expected moves such as 3,0,5 or 2,left,0.');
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
