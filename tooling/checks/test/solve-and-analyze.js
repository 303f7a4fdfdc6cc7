import { analyze, solve } from '@arrow-exodus/solver';

console.log(solve, analyze);
