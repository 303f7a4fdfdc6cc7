import { expect, it } from 'vitest';

const IMPORTS = {
  core: 'Game',
  solver: 'analyze, solve',
  codec: 'decode, encode',
  generator: 'generate',
  levels: 'flightCampaign',
  'board/svg': 'toSvg',
};

const PROGRAM = `
generate({ chapter: 3, seed: 1 }).then((made) => {
  if (!made.ok) throw new Error(made.message);
  const solution = solve(made.level);
  const analysis = analyze(flightCampaign()[119]);
  console.log(JSON.stringify({
    status: solution.solvable && Game.replay(made.level, solution.moves).status,
    isHard: analysis.solvable && analysis.freshShare >= 0.7,
    roundTrips: encode(decode(encode(made.level))) === encode(made.level),
    code: encode(made.level),
    picture: toSvg(made.level).slice(0, 4),
  }));
});`;

/** What a stranger does first, as tests. A library's specifier is `prefix` and then its name. */
export function itCanBeAdopted({ run, write, typeCheck }, prefix) {
  const source = (line) =>
    Object.entries(IMPORTS)
      .map(([name, names]) => line(names, prefix + name))
      .join('\n') + PROGRAM;
  const esm = source((names, from) => `import { ${names} } from '${from}';`);
  const cjs = source((names, from) => `const { ${names} } = require('${from}');`);
  const cli = (args, input) => run('node_modules/.bin/arrow-exodus', args, { input });

  it('solves, generates and encodes alike from ESM and CJS', () => {
    write('use.mjs', esm);
    write('use.cjs', cjs);
    const result = JSON.parse(run('node', ['use.mjs']));
    expect(result).toMatchObject({
      status: 'won',
      isHard: true,
      roundTrips: true,
      picture: '<svg',
    });
    expect(JSON.parse(run('node', ['--no-experimental-require-module', 'use.cjs']))).toEqual(
      result,
    );
  });

  it('has types that resolve from ESM and CJS', () => {
    const typed = `${esm}\n// @ts-expect-error\nanalyze(flightCampaign()[0]).noSuchMeasure;`;
    write('use.mts', typed);
    write('use.cts', typed);
    expect(typeCheck(['use.mts', 'use.cts'])).toBe('');
  });

  it('has a command that generates in worker threads, encodes and solves', () => {
    const levels = cli(['generate', '--chapter', '3', '--count', '2', '--workers', '2', '--json']);
    const answers = cli(['solve', '--json', '-'], cli(['encode', '-'], levels));
    expect(
      answers
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).solvable),
    ).toEqual([true, true]);
  });
}
