import type { Section } from '../section';
import { board } from './board';
import { cliffs } from './cliffs';
import { againstClingo } from './clingo';
import { codes } from './codes';
import { curve } from './curve';
import { decoyTargets } from './decoy-targets';
import { dense } from './dense';
import { denseParts } from './dense-parts';
import { dialAudit } from './dial-audit';
import { dialYield } from './dial-yield';
import { estimates } from './estimates';
import { experiments } from './experiments';
import { fastPaths } from './fast-paths';
import { fewestMoves } from './fewest-moves';
import { largeAnswers } from './large-answers';
import { monotone } from './monotone';
import { packs } from './packs';
import { plan } from './plan';
import { prunes } from './prunes';
import { reasons } from './reasons';
import { scale } from './scale';
import { solving } from './solve';
import { speed } from './speed';
import { workers } from './workers';
import { generatorYield } from './yield';

/** Every section, in the order of the report. */
export const SECTIONS: readonly Section[] = [
  speed,
  solving,
  fewestMoves,
  againstClingo,
  monotone,
  largeAnswers,
  estimates,
  cliffs,
  prunes,
  reasons,
  codes,
  curve,
  scale,
  experiments,
  generatorYield,
  workers,
  dense,
  decoyTargets,
  denseParts,
  packs,
  plan,
  dialAudit,
  dialYield,
  fastPaths,
  board,
];
