// Uses each library that a React Native game might, and prints what it found.
import { decode, encode, formatGrid, fromPaths, parseGrid, readLevels } from '@arrow-exodus/codec';
import { canonicalKey, Game, lintLevel } from '@arrow-exodus/core';
import { generate, generateDense, generateDial, verifyLevel } from '@arrow-exodus/generator';
import { dialCampaign, flightCampaign } from '@arrow-exodus/levels';
import { analyze, estimate, findTrap, hint, solve, solveAsync } from '@arrow-exodus/solver';

async function main() {
  const level = flightCampaign()[70];
  const [dial] = dialCampaign().slice(8);
  const trap = findTrap(level);
  // React Native's signal has no `reason` and no `throwIfAborted`.
  const signal = { aborted: false };
  const made = [
    await generate({ chapter: 3, seed: 1, signal }),
    await generateDense({ width: 10, height: 12, seed: 1, signal }),
    await generateDense({ width: 9, height: 9, mechanics: ['slider'], seed: 1, signal }),
    await generateDial({ seed: 1, signal }),
  ];
  const paths = JSON.parse('{"width":2,"height":1,"arrows":[{"path":[[0,0],[1,0]]}]}');
  return {
    keys: [level, dial].map((each) => canonicalKey(each)),
    status: Game.replay(level, solve(level).moves).status,
    measures: [analyze(level), analyze(dial), estimate(level), verifyLevel(level)],
    advice: [trap, hint(level), lintLevel(level)],
    made: made.map((result) => encode(result.level)),
    read: [
      decode(encode({ ...level, name: 'Flèche 箭' })),
      parseGrid(formatGrid(level)),
      readLevels(JSON.stringify(level))[0].level,
      fromPaths(paths, { cells: 'x-y', head: 'last' }),
    ],
    stopped: await solveAsync(level, { signal: { aborted: true } }).catch(({ code }) => code),
  };
}

const show = globalThis.print ?? console.log;
main().then(
  (found) => show(JSON.stringify(found)),
  (error) => show(JSON.stringify({ error: `${error.message}\n${error.stack}` })),
);
