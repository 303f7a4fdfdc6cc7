import { Game } from '@arrow-exodus/core';
import { decoysBand, generateDense } from '@arrow-exodus/generator/lite';

globalThis.used = { Game, decoysBand, generateDense };
