import type { Model, Token } from '../ways/model';
import { waysOf } from '../ways/ways';
import { MOST_FORKS } from './move-table';

/**
 * Families of tokens that play alike, each in rising order: they wait for the same tokens, and the
 * same ways wait for them. Only how many of a family are left matters, so a search lets them go in
 * that order alone, and n of them make n + 1 positions where they would make 2^n.
 *
 *     ^ ^ ^ ^      four positions and the empty one, not sixteen
 */
export type Kin = readonly (readonly number[])[];

/** A smaller family saves less than finding it costs. */
const SMALLEST = 4;
/** A larger board has too many positions to count, whatever is saved. */
const MOST_TOKENS = 2000;

export function kinOf(model: Model): Kin {
  const { tokens, groups } = model;
  if (tokens.length > MOST_TOKENS || !mayHaveKin(tokens)) return [];
  const roles = tokens.map((token) => (isPlain(token) ? needsOf(token) : undefined));
  let parts = 0;
  const note = (bits: readonly number[]) => {
    parts++;
    for (const bit of new Set(bits)) if (roles[bit]) roles[bit] += ` ${parts}`;
  };
  for (const group of groups) note(group);
  for (const course of tokens.flatMap(({ courses }) => courses)) {
    const ways = waysOf(course, MOST_FORKS);
    if (!ways) return [];
    for (const { clear } of ways) note(clear);
  }
  return familiesBy([...tokens.keys()], (token) => roles[token]);
}

/** The tokens that share a role, if enough do. */
export function familiesBy(tokens: readonly number[], roleOf: (token: number) => unknown): Kin {
  const families = new Map<unknown, number[]>();
  for (const token of tokens) {
    const role = roleOf(token);
    if (role !== undefined && !families.get(role)?.push(token)) families.set(role, [token]);
  }
  return [...families.values()].filter(({ length }) => length >= SMALLEST);
}

/** It has one way, which spends nothing, and no way needs it to stay. */
function isPlain({ courses, twin, roves, isNeeded }: Token): boolean {
  return (
    courses.length === 1 && courses[0].route.end === 'leaves' && twin < 0 && !roves && !isNeeded
  );
}

const needsOf = ({ lock, courses }: Token) => `${lock} ${courses[0].route.clear};`;

/** Most boards have no kin, and this says so at little cost: kin have the same checksum here. */
function mayHaveKin(tokens: readonly Token[]): boolean {
  const sums = tokens.map(() => 0);
  /** By token, the last token that was found to wait for it. */
  const lastWaiter = tokens.map(() => -1);
  for (let token = 0; token < tokens.length; token++) {
    const { courses } = tokens[token];
    const { route, twinRoute } = courses[0];
    // Only a way that succeeds tells two tokens apart.
    if (route.end !== 'leaves' || twinRoute) continue;
    for (const bit of route.clear) {
      sums[token] += 7 * bit;
      if (bit < 0 || lastWaiter[bit] === token) continue;
      lastWaiter[bit] = token;
      sums[bit] += 1009 * token + 1;
    }
  }
  const counts = new Map<number, number>();
  return tokens.some((token, i) => {
    if (!isPlain(token)) return false;
    counts.set(sums[i], (counts.get(sums[i]) ?? 0) + 1);
    return counts.get(sums[i]) === SMALLEST;
  });
}

/** The model in which each token of a family waits for the one before. */
export function inLine(model: Model, kin: Kin): Model {
  if (kin.length === 0) return model;
  const tokens = model.tokens.slice();
  for (const family of kin) {
    for (let i = 1; i < family.length; i++) {
      const token = tokens[family[i]];
      const [{ route }] = token.courses;
      const clear = [family[i - 1], ...route.clear];
      tokens[family[i]] = {
        ...token,
        courses: [{ route: { ...route, clear }, twinRoute: undefined }],
      };
    }
  }
  return { ...model, tokens };
}

/**
 * Where the first of a family can go, so can the rest, and to the same node. This adds their edges
 * to those from `top` to `end`, and gives the new end.
 */
export function withKinEdges(kin: Kin, edges: Int32Array, top: number, end: number): number {
  let newEnd = end;
  for (let edge = top; edge < end; edge += 2) {
    for (const family of kin) {
      const place = family.indexOf(edges[edge]);
      for (let i = place + 1; i > 0 && i < family.length; i++) {
        edges[newEnd++] = family[i];
        edges[newEnd++] = edges[edge + 1];
      }
    }
  }
  return newEnd;
}
