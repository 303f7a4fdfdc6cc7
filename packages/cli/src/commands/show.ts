import { THEMES, toSheet, toSvg } from '@arrow-exodus/board/svg';
import { formatGrid } from '@arrow-exodus/codec';
import { type Command, Option } from 'commander';
import { answerEach, levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import { lookOption, type PictureFlags } from '../flags/picture';
import { lookOf } from '../pack/look';
import { readPack } from '../pack/read-pack';
import type { Terminal } from '../terminal/terminal';

interface ShowFlags extends PictureFlags {
  readonly unicode?: boolean;
  readonly svg?: boolean;
  readonly theme?: keyof typeof THEMES;
  readonly json?: boolean;
}

export function showCommand(terminal: Terminal): Command {
  const theme = new Option('--theme <theme>', 'the colours').choices(Object.keys(THEMES));
  return levelCommand('show')
    .summary('draw each level as a text grid or a picture')
    .description('Draw each level as a text grid, which every command can read back, or as SVG.')
    .addOption(
      new Option('--unicode', 'draw with ↑→↓← and lines, and space the cells').conflicts('svg'),
    )
    .option('--svg', 'print one SVG file: the level, or a contact sheet of several')
    .addOption(lookOption().implies({ svg: true }))
    .addOption(theme.implies({ svg: true }))
    .addHelpText(
      'after',
      examples(
        'show AEX1:WlaNbXTTtlRSe3MpAyN7e5ABayPpx',
        'show pack.jsonl > pack.txt',
        'show level.json --svg --look lines > level.svg',
      ),
    )
    .action((_, flags: ShowFlags, command) => {
      const { svg, json, unicode, look, theme } = flags;
      if (svg && !json) return showFile(command, flags, terminal);
      return answerEach(command, terminal, ({ level }) => {
        const { name } = level;
        if (svg) {
          const picture = toSvg(level, { look: look ?? lookOf([level]), theme });
          return { json: { name, svg: picture }, report: () => [picture], isData: true };
        }
        const grid = formatGrid(level, { unicode });
        return {
          json: { name, grid },
          report: () => grid.split('\n'),
          standsApart: true,
          isData: true,
        };
      });
    });
}

/** An SVG file holds one picture, so several levels make one sheet. */
async function showFile(command: Command, flags: ShowFlags, terminal: Terminal): Promise<void> {
  const levels = (await readPack(command, terminal)).questions.map(({ level }) => level);
  if (levels.length === 0) return;
  const options = { look: flags.look ?? lookOf(levels), theme: flags.theme };
  const caption = ({ name, id }: { name?: string; id?: string | number }, index: number) =>
    name || `${id ?? index + 1}`;
  const svg =
    levels.length === 1 ? toSvg(levels[0], options) : toSheet(levels, { ...options, caption });
  await terminal.print(svg.split('\n'));
}
