import { expect, test } from 'vitest';
import { cli } from './cli';

// After changing a command's help, run `npx vitest run reference -u` to write the page again.
test("the manual's reference is the command's own help", async () => {
  const help = async (...command) => (await cli([...command, '--help'])).out.trimEnd();
  const overview = await help();
  const listed = overview.slice(overview.indexOf('Commands:'), overview.indexOf('Examples:'));
  const names = [...listed.matchAll(/^ {2}(?!help)([a-z]+)/gm)].map(([, name]) => name);
  const block = (text) => `\`\`\`text\n${text}\n\`\`\``;
  const page = [
    '# Commands and options',
    'This page is generated from `arrow-exodus --help`. [Input, output and exit codes](command-io.md) describes\nwhat all the commands share.',
    block(overview),
  ];
  for (const name of names) page.push(`## ${name}`, block(await help(name)));
  expect(names).toContain('verify');
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../../docs/reference/cli.md');
});
