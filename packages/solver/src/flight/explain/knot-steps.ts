import { arrowsIn } from '../compile/model';
import { type Hold, holdsOf, type Wait } from './holds';
import { orderSteps } from './order-steps';
import type { DeadlockProof, KnotProof } from './proof';
import type { Scene } from './scene';
import { MOST_STEPS, type Sketch } from './step';

/** Each mover's first wait. Its later stops add nothing, as it cannot come to them. */
export function firstWaits({ knot }: KnotProof, { model }: Scene): Wait[] {
  const arrowOf = ({ piece }: Wait) => model.pieces[piece].arrow;
  return knot.filter((wait) =>
    knot.every((other) => arrowOf(other) !== arrowOf(wait) || other.piece >= wait.piece),
  );
}

export function knotSteps(proof: KnotProof, scene: Scene): Sketch[] {
  const waits = firstWaits(proof, scene);
  const movers = waits.map(({ piece }) => scene.openRoutes.moverOf[piece]);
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
  const { model, openRoutes } = scene;
  const isStuck = new Set(stuck);
  const most = model.arrowCount - arrowsIn(model, stuck);
  const isLocked = (piece: number) => locked >= 0 && model.pieces[piece].lock > most;
  const waits = stuck
    .filter((piece) => !isLocked(piece))
    // With claims, every wait is looked at: the last step assumes all that any of them does.
    .slice(0, claims.length > 0 ? undefined : MOST_STEPS)
    .map((piece) => ({
      piece,
      holds: holdsOf(piece, openRoutes, claims).flatMap(
        (holds) =>
          holds.find(({ on }: Hold) => on.every((each) => isStuck.has(openRoutes.moverOf[each]))) ??
          [],
      ),
    }));
  const locks = stuck
    .filter(isLocked)
    .slice(0, MOST_STEPS / 2)
    .map((piece): Sketch => {
      const others = stuck.filter((other) => other !== piece).map(scene.arrowOf);
      const { lock: needs } = model.pieces[piece];
      const marks = scene.marks([piece, ...stuck]);
      return { fact: 'locked', arrow: scene.arrowOf(piece), needs, most, others, marks };
    });
  const last = locks.length === 1 ? locks : [...locks, noneFirst(stuck, scene)];
  return [...orderSteps(waits, last.length, scene), ...last];
}

const noneFirst = (movers: readonly number[], scene: Scene): Sketch => ({
  fact: 'none-first',
  arrows: movers.map(scene.arrowOf),
  marks: scene.marks(movers),
});

/** What each piece needs, then the count. */
export function tooFewSteps(
  pieces: readonly number[],
  tiles: readonly number[],
  scene: Scene,
): Sketch[] {
  const needs = pieces.slice(0, MOST_STEPS - 1).map((piece): Sketch => {
    const paths = scene.openRoutes.exits[piece];
    const used = tiles.filter((tile) =>
      paths.some(({ set, isWhole }) => !isWhole || set.includes(tile)),
    );
    const cells = used.map(scene.cellOf);
    const marks = scene.marks(
      [piece],
      cells,
      paths.flatMap((path) => scene.routesOf(piece, path)),
    );
    return { fact: 'needs', arrow: scene.arrowOf(piece), cells, marks };
  });
  const cells = tiles.map(scene.cellOf);
  const arrows = pieces.map(scene.arrowOf);
  return [...needs, { fact: 'too-few', arrows, cells, marks: scene.marks(pieces, cells) }];
}
