import { encode } from '@arrow-exodus/codec';
import { withOwnFields } from '@arrow-exodus/codec/internal';
import type { Command } from 'commander';
import { answerEach, levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import type { Terminal } from '../terminal/terminal';
import { layOutJson } from '../text/level-json';

export function encodeCommand(terminal: Terminal): Command {
  return levelCommand('encode')
    .description('print the share code of each level, one a line')
    .addHelpText('after', examples('encode level.txt', 'encode pack.jsonl > codes.txt'))
    .action((_levels, _flags, command) =>
      answerEach(command, terminal, ({ level }) => {
        const code = encode(level);
        return { json: { name: level.name, code }, report: () => [code] };
      }),
    );
}

export function decodeCommand(terminal: Terminal): Command {
  return levelCommand('decode')
    .description('print each share code, grid or level as level JSON')
    .addHelpText(
      'after',
      examples(
        'decode "try this: AEX1:WlaNbXTTtlRSe3MpAyN7e5ABayPpx!"',
        'decode codes.txt --json > pack.jsonl',
      ),
    )
    .action((_levels, _flags, command) =>
      answerEach(command, terminal, (question) => {
        const json = withOwnFields(question);
        return { json, report: () => layOutJson(json), isData: true };
      }),
    );
}
