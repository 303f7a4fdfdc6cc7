// Every fatal move of every Masters level, with its explanation checked against the whole game graph.

import { initialState, isWon, legalMoves, tap } from '@arrow-exodus/core';
import { whyDead } from '@arrow-exodus/solver';
import { tellReason } from '@arrow-exodus/solver/words';
import { expect, it } from 'vitest';
import { loadMasterLevel, masterChapters } from '../../src/masters';

const has = (cells, cell) => cells.some((each) => `${each}` === `${cell}`);
const isBy = (edge, arrows) => edge.flights.some(({ arrow }) => arrows.includes(arrow));
const enters = (edge, cells) =>
  edge.flights.some(({ path }) => path.some(({ at }) => has(cells, at)));
const usesUp = ({ from, state }, cells) =>
  cells.some(([x, y]) => from.state.terrain[y][x] !== state.terrain[y][x]);

/** The moves from a position that can be won to one that cannot. */
function fatalMovesOf(level) {
  const known = new Map();
  function visit(state, moves) {
    const key = JSON.stringify([state.arrows, state.terrain]);
    if (known.has(key)) return known.get(key);
    const node = { state, edges: [] };
    known.set(key, node);
    for (const move of whyDead(level, { state }) ? [] : legalMoves(level, state)) {
      const edge = { ...tap(level, state, move), from: node, moves: [...moves, move] };
      node.edges.push({ ...edge, to: visit(edge.state, edge.moves) });
    }
    node.isLive = isWon(state) || node.edges.some(({ to }) => to.isLive);
    return node;
  }
  visit(initialState(level), []);
  const edges = [...known.values()].flatMap((node) => node.edges);
  return edges.filter(({ from, to }) => from.isLive && !to.isLive);
}

/** Whether every win from a position has a move that passes the test. */
function everyWinHas(start, test) {
  const reached = new Set([start]);
  for (const { edges } of reached) {
    for (const edge of edges) if (edge.to.isLive && !test(edge)) reached.add(edge.to);
  }
  return ![...reached].some(({ state }) => isWon(state));
}

const isUsedByThem = ({ arrows, cells }, fatal) =>
  usesUp(fatal, cells) &&
  everyWinHas(fatal.from, (edge) => isBy(edge, arrows) && usesUp(edge, cells));

/** By what was spent: whether the move took it, and the arrows that are named really needed it. */
const IS_TRUE = {
  wall: isUsedByThem,
  tile: isUsedByThem,
  key: ({ arrows, cells }, fatal, { gates, arrows: all }) =>
    gates.some(
      ({ at, key }) => has(cells, at) && fatal.flights.some(({ arrow }) => all[arrow].key === key),
    ) && everyWinHas(fatal.from, (edge) => isBy(edge, arrows) && enters(edge, cells)),
  beat: ({ arrows }, { from }) => from.edges.every((edge) => !edge.to.isLive || isBy(edge, arrows)),
  place: ({ arrow, arrows, cells }, fatal) =>
    has(cells, fatal.state.arrows[arrow].at) &&
    everyWinHas(fatal.from, (edge) => isBy(edge, arrows) && enters(edge, cells)),
  clearer: ({ arrow, cells }, { from }) =>
    everyWinHas(from, (edge) => isBy(edge, [arrow]) && usesUp(edge, cells)),
};

it.each(masterChapters().map(({ levels }, i) => [i + 1, levels]))(
  'in chapter %i, every loss opens with what the move spent and who needed it',
  (_, entries) => {
    for (const level of entries.map(loadMasterLevel)) {
      for (const fatal of fatalMovesOf(level)) {
        const where = `${level.name}, after ${fatal.moves}`;
        const reason = whyDead(level, { moves: fatal.moves });
        const [first] = reason.steps;
        expect(first.fact, where).toBe('spent');
        expect(first.arrows.length > 0 && IS_TRUE[first.what](first, fatal, level), where).toBe(
          true,
        );
        expect(first.marks.cells, where).toEqual(first.cells);

        const all = reason.steps.flatMap((step) => [...(step.parts ?? []), step]);
        const hasGhost = ({ marks }) => marks.ghost.flights[0].arrow === fatal.flights[0].arrow;
        const onlyAsserts = ({ fact, parts }) => fact === 'window' && !parts;
        expect(all.every(hasGhost) && !all.some(onlyAsserts), where).toBe(true);
        expect(tellReason(reason, level).steps[0], where).toMatch(/^This tap\b.*\b[A-Z]\b/);
      }
    }
  },
);
