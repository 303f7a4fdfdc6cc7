export { unitTests as default } from '@arrow-exodus/config/vitest';
