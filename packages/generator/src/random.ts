export { Random, type Seed } from '@arrow-exodus/core/internal';
