import { isFields } from './fields';

/** What a field says that only describes a level or an arrow. */
export type DescriptiveKind = keyof typeof NAMES;

/** Names are compared without their case, underscores, hyphens and spaces. */
const NAMES = {
  color: /^(colou?r(s|hex|name|id|index)?|palette)$/,
  theme: /^(theme|skin|sprite)$/,
  name: /^((level|display)?name|title|description|author)$/,
  id: /^(level|arrow)?id$/,
  difficulty: /^difficulty$/,
  lives: /^(max)?(lives|hearts)$/,
  number: /^(level|chapter|(level)?(number|index))$/,
  timer: /^(timer|time|timelimit)(sec|seconds)?$/,
};

/** On an arrow these could be rules: its layer, its hit points, its turn or its fuse. */
const OF_LEVELS_ONLY = ['difficulty', 'lives', 'number', 'timer'];

/** These come in parts, such as `{ r, g, b }` or `{ en, zh }`. Another object could hide a rule. */
const MAY_BE_OBJECTS = ['color', 'theme', 'name'];

/** What a field of the maker's own describes, or nothing if it may affect play. */
export function descriptiveKindOf(
  field: string,
  value: unknown,
  isOfLevel: boolean,
): DescriptiveKind | undefined {
  const word = field.toLowerCase().replace(/[\s_-]/g, '');
  return (Object.keys(NAMES) as DescriptiveKind[]).find(
    (kind) =>
      NAMES[kind].test(word) &&
      (isOfLevel || !OF_LEVELS_ONLY.includes(kind)) &&
      (MAY_BE_OBJECTS.includes(kind) || !(isFields(value) || Array.isArray(value))),
  );
}
