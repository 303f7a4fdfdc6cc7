// Rejection sampling, one part at a time. A proposal stays only if the board can still be won, has
// exactly the traps that were asked for, and plays differently for the new part.

import type { Random, Task } from '@arrow-exodus/core/internal';
import { PAUSE } from '../../budget';
import type { DenseDraft } from '../draft';
import { countToFit, type PartRequest, trapParts } from './part-request';
import {
  clearsBoard,
  moveOf,
  type Precedence,
  precedenceOf,
  wavesIn,
  withAncestors,
} from './precedence';
import { type Part, type Proposal, Proposer } from './proposals';

export interface FittingRequest extends PartRequest {
  readonly minLength: number;
  /** The solver's word that a draft cannot be lost. Only a spinner's timing needs it. */
  readonly isTrapFree: (draft: DenseDraft) => Task<boolean>;
}

/** A part that moves routes comes before one that counts on them. */
const FITTING_ORDER: readonly Part[] = [
  'portal',
  'mirror',
  'deflector',
  'pit',
  'wall',
  'one-use',
  'shutter',
  'gate',
  'twin',
  'lock',
  'stepper',
  'slider',
  'spinner',
];

/** Places to try for one part before its kind is given up: more, if the maker gave their number. */
const TRIES = { byDefault: 80, forANumber: 800 };
const MOST_SOLVER_REFUSALS = 6;
/**
 * The most arrows that one stepper or slider may get in the way of. The solver has to try them in
 * every order to prove that the board cannot be lost, so each one more doubles that proof.
 */
const MOST_MEETINGS = 4;

/** Adds the parts to a carved board. `missing` counts the kinds and traps that found no place. */
export function* fitParts(
  carved: DenseDraft,
  request: FittingRequest,
  random: Random,
): Task<{ precedence: Precedence; missing: number }> {
  let precedence = (yield* precedenceOf(carved)) as Precedence;
  let absentKinds = 0;
  for (const part of FITTING_ORDER.filter((each) => request.mechanics.includes(each))) {
    const traps = trapParts(request).filter((each) => each === part).length;
    const wanted = part === 'shutter' ? 0 : countToFit(request, part, carved.arrows.length);
    let count = 0;
    for (; count < Math.max(traps, wanted); count++) {
      const next = yield* fitOne(precedence, part, count < traps, request, random);
      if (!next) break;
      precedence = next;
    }
    if (count === 0) absentKinds++;
  }
  return { precedence, missing: absentKinds + request.traps - (trapCount(precedence) as number) };
}

function* fitOne(
  before: Precedence,
  part: Part,
  isTrap: boolean,
  request: FittingRequest,
  random: Random,
): Task<Precedence | undefined> {
  const proposer = new Proposer(before, request, random);
  const traps = (trapCount(before) as number) + (isTrap ? 1 : 0);
  const tries = isTrap || request.limits[part] !== undefined ? TRIES.forANumber : TRIES.byDefault;
  for (let tried = 0, refusals = 0; tried < tries && refusals < MOST_SOLVER_REFUSALS; tried++) {
    yield PAUSE;
    const proposal = proposer.propose(part, isTrap);
    const after = proposal && (yield* precedenceOf(proposal.draft));
    if (!after || trapCount(after) !== traps || !areTempting(after) || !areMoversSafe(after))
      continue;
    if (!(yield* makesADifference(proposal, after))) continue;
    if (part !== 'spinner' || (yield* request.isTrapFree(after.draft))) return after;
    refusals++;
  }
  return undefined;
}

/** The number of traps, provided that each has one tile and one arrow to itself. */
function trapCount({ traps }: Precedence): number | undefined {
  const sizes = [
    new Set(traps.map(({ cell }) => cell)).size,
    new Set(traps.map(({ move }) => move)).size,
    new Set(traps.map(({ cell, move }) => `${cell} ${move}`)).size,
  ];
  return sizes.every((size) => size === sizes[0]) ? sizes[0] : undefined;
}

/** Whether each trap opens while an arrow that it would strand cannot yet leave. */
function areTempting({ traps, waves }: Precedence): boolean {
  const waveOf = (move: number) => waves.findIndex((wave) => wave.includes(move));
  const tempting = traps.filter(({ blockers, victim }) =>
    [-1, ...blockers.map(waveOf)].every((wave) => wave + 1 < waveOf(victim)),
  );
  return traps.every(({ move }) => tempting.some((trap) => trap.move === move));
}

/**
 * Whether no stepper or slider can come to rest in the way of an arrow that it waits for. Any arrow
 * that can meet it is taken to wait for it. If the board can be cleared even so, no game gets stuck.
 *
 *   s . a      s slides right and stops before a, in the way of b, which points up.
 *   . b .      That does no harm unless a waits for b.
 */
function areMoversSafe(precedence: Precedence): boolean {
  const { draft, routes, owners } = precedence;
  /** By cell, the arrows that can reach it and stop, with the moves that are surely made by then. */
  const visitors = new Map<number, { visitor: number; made: Set<number> }[]>();
  draft.arrows.forEach(({ steps, slide }, visitor) => {
    if (!steps && !slide) return;
    let made = new Set<number>();
    for (const cell of routes[visitor].cells) {
      const owner = owners[cell] < 0 ? undefined : moveOf(draft, owners[cell]);
      // Another stepper or slider may only have moved aside.
      const isGone =
        owner !== undefined && !draft.arrows[owner].steps && !draft.arrows[owner].slide;
      if (isGone && !made.has(owner)) made = withAncestors(precedence, [...made, owner]);
      visitors.set(cell, [...(visitors.get(cell) ?? []), { visitor, made }]);
    }
  });
  if (visitors.size === 0) return true;

  const blockers = precedence.blockers.map((each) => [...each]);
  const meetings = draft.arrows.map(() => 0);
  routes.forEach(({ cells }, arrow) => {
    const move = moveOf(draft, arrow);
    for (const cell of cells) {
      for (const { visitor, made } of visitors.get(cell) ?? []) {
        if (visitor === move || made.has(move) || blockers[move].includes(visitor)) continue;
        blockers[move].push(visitor);
        meetings[visitor]++;
      }
    }
  });
  if (meetings.some((count) => count > MOST_MEETINGS)) return false;
  return clearsBoard(draft, wavesIn(draft, blockers));
}

/** Whether the part changes what its arrow must wait for. */
function* makesADifference({ control }: Proposal, withPart: Precedence): Task<boolean> {
  if (!control) return true;
  const withoutPart = yield* precedenceOf(control.draft);
  if (!withoutPart) return false;
  const move = moveOf(withPart.draft, control.arrow);
  const [before, after] = [withoutPart, withPart].map((each) => withAncestors(each, [move]));
  return before.size !== after.size || [...before].some((each) => !after.has(each));
}
