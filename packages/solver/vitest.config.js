export { isolatedTests as default } from '@arrow-exodus/config/vitest';
