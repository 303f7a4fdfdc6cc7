import { DIRECTIONS, type FlightLevel, RouteWalker } from '@arrow-exodus/core';

/**
 * "Arrow A is gone by move T" makes each precedence one short clause a move. Routes are traced
 * here and not by the grounder, and a precedence that several ways share is stated once.
 */
const RULES = `
#defined blocker/3. #defined breaks/3. #defined passes/3. #defined on_beat/3. #defined lock/2.
#defined way/2.
1 { use(A,W) : way(A,W) } 1 :- arrow(A).
{ gone(A,T) } :- arrow(A), T = 1..n-1.
gone(A,n) :- arrow(A).
:- gone(A,T), not gone(A,T+1), T < n.
at(A,T) :- gone(A,T), not gone(A,T-1).
:- T = 1..n, not 1 { at(A,T) } 1.

breaker(X,A) :- use(A,W), breaks(A,W,X).
:- breaks(_,_,X), 2 { breaker(X,A) }.
needs(A,X) :- use(A,W), passes(A,W,X).
:- needs(A,X), not breaker(X,_).
before(B,A) :- use(A,W), blocker(A,W,B).
before(B,A) :- needs(A,X), breaker(X,B), A != B.
:- before(B,A), gone(A,T), not gone(B,T-1).

beat(A,K) :- use(A,W), on_beat(A,W,K).
:- on_beat(A,_,_), at(A,T), not beat(A,(T-1)\\4).
:- lock(A,L), gone(A,T), T <= L.
#show.
`;

/** An answer-set program that has a model just when the level can be won. It knows no twin or rover. */
export function clingoProgram({ terrain, arrows }: FlightLevel): string {
  const owners = new Map(
    arrows.flatMap(({ at, tail = [] }, a) => [at, ...tail].map((cell) => [`${cell}`, a] as const)),
  );
  const walker = new RouteWalker(terrain);
  const facts = [`#const n = ${arrows.length}.`];
  for (const [a, { at, dir, spin, lock }] of arrows.entries()) {
    facts.push(`arrow(${a}).`);
    if (lock) facts.push(`lock(${a},${lock}).`);
    let ways = 0;
    for (let beat = 0; beat < (spin ? 4 : 1); beat++) {
      const met = new Map<string, string>(spin ? [[`${beat}`, 'on_beat']] : []);
      const addWay = (...more: [string, string][]) => {
        facts.push(`way(${a},${++ways}).`);
        for (const [thing, fact] of [...met, ...more])
          facts.push(`${fact}(${a},${ways},${thing}).`);
      };
      walker.start(at[0], at[1], (DIRECTIONS.indexOf(dir) + beat) & 3);
      for (let step = walker.next(); step !== 'stone' && step !== 'endless'; step = walker.next()) {
        const cell = `${walker.x},${walker.y}`;
        const other = owners.get(cell) ?? a;
        if (step === 'edge' || step === 'pit') {
          addWay();
          break;
        }
        if (step === 'wall' && !met.has(`(${cell})`)) {
          addWay([`(${cell})`, 'breaks']);
          met.set(`(${cell})`, 'passes');
        }
        // The plus sign keeps an arrow's number apart from a beat's.
        if (other !== a) met.set(`0+${other}`, 'blocker');
      }
    }
  }
  return facts.join(' ') + RULES;
}
