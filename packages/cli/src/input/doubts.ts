import { pathFlags, type Reading } from '@arrow-exodus/codec';
import type { UnknownField } from '@arrow-exodus/core';

/** A sign that a level was not read as its maker meant. */
export interface Doubt {
  readonly code: 'ignored-field' | 'likelier-options';
  /** The same for every level with this doubt, so that it is told once. */
  readonly topic: string;
  readonly message: string;
}

export function doubtsAbout({ ignored = [], likelier }: Reading): Doubt[] {
  const doubts = ignored.map(aboutField);
  if (!likelier) return doubts;
  const flags = pathFlags(likelier);
  const message = `some arrows do not point the way their necks do; all would with ${flags}`;
  return [...doubts, { code: 'likelier-options', topic: flags, message }];
}

function aboutField({ field, path, needsFormat2 }: UnknownField): Doubt {
  const name = `${JSON.stringify(field)}${path === field ? '' : ` (${path})`}`;
  const message = needsFormat2
    ? `the field ${name} has no effect on play: it needs "format": 2`
    : `the unknown field ${name} has no effect on play`;
  return { code: 'ignored-field', topic: `${needsFormat2} ${field}`, message };
}
