import { Game } from '@arrow-exodus/core';
import { findTrap, hint, solve } from '@arrow-exodus/solver/lite';

globalThis.used = { Game, findTrap, hint, solve };
