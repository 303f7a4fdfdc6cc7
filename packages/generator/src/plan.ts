// Plans: a pack described in sections, whose levels stay as they are once they are built. The
// command reads and writes the files, and these calls decide what it does.
export {
  type Plan,
  parsePlan,
  type Section,
  type SectionSettings,
} from './plan/format';
export { type MakeOptions, makePlannedLevels } from './plan/make';
export { type PlannedLevel, plannedLevels } from './plan/planned-levels';
export {
  type FoundLevel,
  type LockedLevel,
  type PackPlace,
  type Review,
  type ReviewOptions,
  recordOf,
  reviewPack,
} from './plan/review';
export type { LevelSettings, LevelShape } from './plan/settings';
