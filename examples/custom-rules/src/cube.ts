// A cube of 1,000 blocks, each of which slides out along one of six directions.
import { analyzeBlocking } from '@arrow-exodus/solver/custom';

const SIDE = 10;

interface Block {
  readonly at: readonly number[];
  readonly axis: number;
  readonly way: number;
}

/** Each block points away from the middle, along an axis picked by a hash. */
const blocks = Array.from({ length: SIDE ** 3 }, (_, i): Block => {
  const at = [i % SIDE, Math.floor(i / SIDE) % SIDE, Math.floor(i / SIDE ** 2)];
  const axis = (Math.imul(i * i + 1, 0x9e3779b1) >>> 16) % 3;
  return { at, axis, way: at[axis] < SIDE / 2 ? -1 : 1 };
});

/** The whole of the rules: a block waits for all those ahead of it. */
function blockersOf({ at, axis, way }: Block, index: number): number[] {
  const ahead = way < 0 ? at[axis] : SIDE - 1 - at[axis];
  return Array.from({ length: ahead }, (_, step) => index + (step + 1) * way * SIDE ** axis);
}

function report(name: string, cube: readonly Block[]): void {
  const result = analyzeBlocking(cube.map(blockersOf));
  if (result.solvable) {
    const { low, high } = result.estimate.searchEffort;
    console.log(`${name}: solvable in ${result.waves} waves, ${result.freeAtStart} free at first`);
    console.log(`  search effort, estimated: ${low.toFixed(2)} to ${high.toFixed(2)}`);
  } else {
    const places = result.cycle.map((index) => `(${cube[index].at})`).join(' and ');
    console.log(`${name}: unsolvable, as ${places} wait for each other`);
  }
}

report('As built', blocks);
const turnedInwards = (index: number, way: number) => ({ ...blocks[index], axis: 0, way });
report('With a slip', blocks.with(554, turnedInwards(554, 1)).with(555, turnedInwards(555, -1)));
