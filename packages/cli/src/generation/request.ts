import type { DenseOptions, GenerateDialOptions, GenerateOptions } from '@arrow-exodus/generator';
import type { Kind, LevelFlags } from './flags';

/** What to ask of one generator, as plain data that can go to a thread. */
export type Request =
  | { readonly kind: 'flight'; readonly options: GenerateOptions }
  | { readonly kind: 'dense'; readonly options: DenseOptions }
  | { readonly kind: 'dial'; readonly options: GenerateDialOptions };

const DENSE_SIZE = { width: 20, height: 20 };

export function kindOf({ rules, dense }: LevelFlags): Kind {
  if (rules === 'dial') return 'dial';
  return dense ? 'dense' : 'flight';
}

export function requestFrom(flags: LevelFlags): Request {
  const kind = kindOf(flags);
  if (kind === 'flight') return { kind, options: flightOptions(flags) };
  if (kind === 'dial') return { kind, options: dialOptions(flags) };
  const { size = DENSE_SIZE, fill, waves, maxLength } = flags;
  return { kind, options: { ...size, ...given({ fill, waves, maxLength }) } };
}

function flightOptions(flags: LevelFlags): GenerateOptions {
  const { chapter, budget, size, arrows, mechanics, open, exits } = flags;
  const { freshShare, tightShare, safety, meanWidth: width, randomWin, vetoBots } = flags;
  const gates = given({ freshShare, tightShare, safety, width, randomWin, vetoBots });
  const sealed = open ? false : undefined;
  return given({ chapter, budget, ...size, arrows, mechanics, sealed, exits, gates });
}

function dialOptions(flags: LevelFlags): GenerateDialOptions {
  const { chapter, budget, radius, pieces, family, waste } = flags;
  const { min: minTurns, max: maxTurns } = flags.minTurns ?? {};
  return given({ chapter, budget, radius, pieces, family, waste, minTurns, maxTurns });
}

/** A field that is present but undefined would take away the chapter's own value. */
function given<Fields extends object>(fields: Fields): Partial<Fields> {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<Fields>;
}
