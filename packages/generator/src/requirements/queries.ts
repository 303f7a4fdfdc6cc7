import type { DialLevel, FlightLevel, Level } from '@arrow-exodus/core';
import {
  analyze,
  analyzeAsync,
  type EstimateOptions,
  estimate,
  estimateAsync,
  type FlightAnalyzeOptions,
  findTrap,
  findTrapAsync,
  solve,
  solveAsync,
} from '@arrow-exodus/solver';
import { ask } from './asking';

export const solving = (level: FlightLevel, budget?: number) =>
  ask({
    now: () => solve(level, { budget }),
    later: (more) => solveAsync(level, { budget, ...more }),
  });

export const solvingDial = (level: DialLevel, budget?: number) =>
  ask({
    now: () => solve(level, { budget }),
    later: (more) => solveAsync(level, { budget, ...more }),
  });

export const analyzing = (level: FlightLevel, options: FlightAnalyzeOptions) =>
  ask({
    now: () => analyze(level, options),
    later: (more) => analyzeAsync(level, { ...options, ...more }),
  });

export const analyzingDial = (level: DialLevel, budget?: number) =>
  ask({
    now: () => analyze(level, { budget }),
    later: (more) => analyzeAsync(level, { budget, ...more }),
  });

export const findingTrap = (level: Level, budget?: number) =>
  ask({
    now: () => findTrap(level, { budget }),
    later: (more) => findTrapAsync(level, { budget, ...more }),
  });

export const estimating = (level: FlightLevel, options: EstimateOptions) =>
  ask({
    now: () => estimate(level, options),
    later: (more) => estimateAsync(level, { ...options, ...more }),
    unit: 'games',
  });
