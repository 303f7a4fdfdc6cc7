import { type Hold, holdsOf, type Wait } from '../reasons/holds';
import { arrowsIn, type DeadlockProof, type KnotProof } from '../reasons/proof';
import { MOST_STEPS, type Sketch } from '../reasons/step';
import { orderSteps } from './order-steps';
import type { Scene } from './scene';

/** Each mover's first wait. Its later stops add nothing, as it cannot come to them. */
export function firstWaits({ knot }: KnotProof, { model }: Scene): Wait[] {
  const arrowOf = ({ token }: Wait) => model.tokens[token].arrow;
  return knot.filter((wait) =>
    knot.every((other) => arrowOf(other) !== arrowOf(wait) || other.token >= wait.token),
  );
}

export function knotSteps(proof: KnotProof, scene: Scene): Sketch[] {
  const waits = firstWaits(proof, scene);
  const movers = waits.map(({ token }) => scene.prospects.moverOf[token]);
  const last: Sketch =
    proof.kind === 'deadlock'
      ? noneFirst(movers, scene)
      : {
          fact: 'no-way',
          arrow: scene.arrowOf(movers[0]),
          end: 'barred',
          marks: scene.marks(movers),
        };
  return [...orderSteps(waits, 1, scene), last];
}

/** A sweep knows only who waits for whom, so the holds are looked up again. */
export function deadlockSteps({ stuck, locked, claims }: DeadlockProof, scene: Scene): Sketch[] {
  const { model, prospects } = scene;
  const isStuck = new Set(stuck);
  const most = model.arrowCount - arrowsIn(model, stuck);
  const isLocked = (token: number) => locked >= 0 && model.tokens[token].lock > most;
  const waits = stuck
    .filter((token) => !isLocked(token))
    // With claims, every wait is looked at: the last step assumes all that any of them does.
    .slice(0, claims.length > 0 ? undefined : MOST_STEPS)
    .map((token) => ({
      token,
      holds: holdsOf(token, prospects, claims).flatMap(
        (holds) =>
          holds.find(({ on }: Hold) => on.every((each) => isStuck.has(prospects.moverOf[each]))) ??
          [],
      ),
    }));
  const locks = stuck
    .filter(isLocked)
    .slice(0, MOST_STEPS / 2)
    .map((token): Sketch => {
      const others = stuck.filter((other) => other !== token).map(scene.arrowOf);
      const { lock: needs } = model.tokens[token];
      const marks = scene.marks([token, ...stuck]);
      return { fact: 'locked', arrow: scene.arrowOf(token), needs, most, others, marks };
    });
  const last = locks.length === 1 ? locks : [...locks, noneFirst(stuck, scene)];
  return [...orderSteps(waits, last.length, scene), ...last];
}

const noneFirst = (movers: readonly number[], scene: Scene): Sketch => ({
  fact: 'none-first',
  arrows: movers.map(scene.arrowOf),
  marks: scene.marks(movers),
});

/** What each token needs, then the count. */
export function tooFewSteps(
  tokens: readonly number[],
  tiles: readonly number[],
  scene: Scene,
): Sketch[] {
  const needs = tokens.slice(0, MOST_STEPS - 1).map((token): Sketch => {
    const ways = scene.prospects.exits[token];
    const used = tiles.filter((tile) =>
      ways.some(({ set, isWhole }) => !isWhole || set.includes(tile)),
    );
    const cells = used.map(scene.cellOf);
    const marks = scene.marks(
      [token],
      cells,
      ways.flatMap((way) => scene.routesOf(token, way)),
    );
    return { fact: 'needs', arrow: scene.arrowOf(token), cells, marks };
  });
  const cells = tiles.map(scene.cellOf);
  const arrows = tokens.map(scene.arrowOf);
  return [...needs, { fact: 'too-few', arrows, cells, marks: scene.marks(tokens, cells) }];
}
