// A flat game. An arrow in ice takes one tap to thaw, and a bomb must leave within its fuse of taps.
import {
  analyzeCustom,
  findTrapCustom,
  hintCustom,
  type Rules,
  solveCustom,
} from '@arrow-exodus/solver/custom';

interface Arrow {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly ice?: boolean;
  readonly fuse?: number;
}

interface State {
  readonly arrows: readonly Arrow[];
  readonly taps: number;
}

//   a>  b>  c^      b and e are in ice
//   d^  e<  fv      a and g are bombs
//   g>  hv  i>
const arrows: Arrow[] = [
  { name: 'a', x: 0, y: 0, dx: 1, dy: 0, fuse: 5 },
  { name: 'b', x: 1, y: 0, dx: 1, dy: 0, ice: true },
  { name: 'c', x: 2, y: 0, dx: 0, dy: -1 },
  { name: 'd', x: 0, y: 1, dx: 0, dy: -1 },
  { name: 'e', x: 1, y: 1, dx: -1, dy: 0, ice: true },
  { name: 'f', x: 2, y: 1, dx: 0, dy: 1 },
  { name: 'g', x: 0, y: 2, dx: 1, dy: 0, fuse: 7 },
  { name: 'h', x: 1, y: 2, dx: 0, dy: 1 },
  { name: 'i', x: 2, y: 2, dx: 1, dy: 0 },
];

const isAhead = ({ x, y, dx, dy }: Arrow, other: Arrow) =>
  Math.sign(other.x - x) === dx && Math.sign(other.y - y) === dy;

const rules: Rules<State, string> = {
  start: { arrows, taps: 0 },
  moves({ arrows, taps }) {
    if (arrows.some(({ fuse }) => fuse === taps)) return [];
    const canTap = (arrow: Arrow) => arrow.ice || !arrows.some((other) => isAhead(arrow, other));
    return arrows.filter(canTap).map(({ name }) => name);
  },
  play: ({ arrows, taps }, move) => ({
    arrows: arrows.flatMap((arrow) => {
      if (arrow.name !== move) return arrow;
      return arrow.ice ? { ...arrow, ice: false } : [];
    }),
    taps: taps + 1,
  }),
  // The arrows and their ice tell how many taps were made.
  key: ({ arrows }) => arrows.map(({ name, ice }) => (ice ? `${name}*` : name)).join(''),
  isWon: ({ arrows }) => arrows.length === 0,
};

const solution = solveCustom(rules);
if (solution.solvable) console.log(`A win: ${solution.moves.join(' ')}`);

const analysis = analyzeCustom(rules);
if (analysis.solvable) {
  const { solutions, freshShare, randomWin } = analysis;
  console.log(`${solutions} winning lines, fresh share ${freshShare.toFixed(2)}`);
  console.log(`A random player wins ${(100 * randomWin).toFixed(1)}% of games`);
}

const trap = findTrapCustom(rules);
if (trap.losable) console.log(`Lost after: ${trap.moves.join(' ')}`);

const hint = hintCustom(rules, { moves: ['c', 'h'], rung: 2 });
if (hint.kind === 'avoid') console.log(`After c and h, do not tap ${hint.move}`);
