export { tightLibrary as default } from '@arrow-exodus/config/tsup';
