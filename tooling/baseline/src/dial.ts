// The dial measures as their definitions read, on core's immutable states and string keys.

import {
  type DialLevel,
  type DialMove,
  type DialState,
  initialState,
  isWon,
  legalMoves,
  tap,
} from '@arrow-exodus/core';

type Turn = Exclude<DialMove, number>;

const keyOf = (state: DialState) => `${state.orientation} ${state.pieces.map(Number).join('')}`;

const after = (level: DialLevel, state: DialState, move: DialMove) => tap(level, state, move).state;

const freePieces = (level: DialLevel, state: DialState) =>
  legalMoves(level, state).filter((move) => typeof move === 'number');

function tapEverything(level: DialLevel, state: DialState): DialState {
  const [piece] = freePieces(level, state);
  return piece === undefined ? state : tapEverything(level, after(level, state, piece));
}

/** The fewest turns that clear the board, or `undefined`. It tries every order of taps. */
export function plainMinTurns(level: DialLevel, start = initialState(level)): number | undefined {
  const seen = new Set<string>();
  for (let turns = 0, layer = [start]; layer.length > 0; turns++) {
    const nextLayer: DialState[] = [];
    for (let state = layer.pop(); state; state = layer.pop()) {
      if (isWon(state)) return turns;
      if (seen.has(keyOf(state))) continue;
      seen.add(keyOf(state));
      for (const move of legalMoves(level, state)) {
        (typeof move === 'number' ? layer : nextLayer).push(after(level, state, move));
      }
    }
    layer = nextLayer;
  }
  return undefined;
}

interface Node {
  readonly state: DialState;
  readonly parents: Node[];
  readonly turned: Partial<Record<Turn, Node>>;
  hasFreePiece: boolean;
}

function reachableNodes(level: DialLevel, start: DialState): Node[] {
  const nodes = new Map<string, Node>();
  const nodeOf = (state: DialState) => {
    const key = keyOf(state);
    const node = nodes.get(key) ?? { state, parents: [], turned: {}, hasFreePiece: false };
    nodes.set(key, node);
    return node;
  };
  nodeOf(start);
  for (const node of nodes.values()) {
    for (const move of legalMoves(level, node.state)) {
      const child = nodeOf(after(level, node.state, move));
      child.parents.push(node);
      if (typeof move === 'number') node.hasFreePiece = true;
      else node.turned[move] = child;
    }
  }
  return [...nodes.values()];
}

function emptyRun(from: Node, turn: Turn): number {
  let run = 0;
  for (let node: Node | undefined = from; node && !node.hasFreePiece && run < 6; run++) {
    node = node.turned[turn];
  }
  return run;
}

/** Builds the whole graph of states, then walks back from the won ones. */
export function plainDialAudit(level: DialLevel, start = initialState(level)) {
  const nodes = reachableNodes(level, start);
  const live = new Set(nodes.filter((node) => isWon(node.state)));
  for (const node of live) for (const parent of node.parents) live.add(parent);
  const open = nodes.filter((node) => !isWon(node.state));
  const blindRuns = open
    .map((node) => [emptyRun(node, 'left'), emptyRun(node, 'right')])
    .filter((runs) => Math.min(...runs) >= 2);
  return {
    states: open.length,
    deadEnds: open.filter((node) => !live.has(node)).length,
    blindStates: blindRuns.length,
    longestBlindRun: blindRuns.reduce((longest, runs) => Math.max(longest, ...runs), 0),
  };
}

function botTurns(level: DialLevel, bot: Turn | 'peek'): number {
  let state = tapEverything(level, initialState(level));
  let direction: Turn = bot === 'peek' ? 'right' : bot;
  while (!isWon(state)) {
    const left = tapEverything(level, after(level, state, 'left'));
    const right = tapEverything(level, after(level, state, 'right'));
    if (bot === 'peek' && left.cleared !== right.cleared) {
      direction = left.cleared > right.cleared ? 'left' : 'right';
    }
    state = direction === 'left' ? left : right;
  }
  return state.turns;
}

/** Every exact dial measure. */
export function plainDialAnalysis(level: DialLevel) {
  const minTurns = plainMinTurns(level);
  if (minTurns === undefined) return { solvable: false } as const;
  const locked = tapEverything(level, initialState(level));
  const opens = (turn: Turn) => freePieces(level, after(level, locked, turn)).length > 0;
  return {
    solvable: true,
    minTurns,
    lockedShare: (level.pieces.length - locked.cleared) / level.pieces.length,
    opensBothWays: opens('left') && opens('right'),
    ...plainDialAudit(level),
    bots: {
      right: botTurns(level, 'right'),
      left: botTurns(level, 'left'),
      peek: botTurns(level, 'peek'),
    },
  } as const;
}
