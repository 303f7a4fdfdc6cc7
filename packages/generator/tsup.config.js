export { library as default } from '@arrow-exodus/config/tsup';
