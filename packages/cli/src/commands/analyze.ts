import type { DialLevel, FlightLevel } from '@arrow-exodus/core';
import { analyze, type FlightAnalysis } from '@arrow-exodus/solver';
import type { Command } from 'commander';
import { type Answer, answerEach, levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import { budgetOption } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { reportDialMeasures } from '../text/dial-measures';
import { reportFlightMeasures } from '../text/flight-measures';
import { describeUnsolved, exitCodeOf } from '../text/verdict';
import { counted } from '../text/wording';

interface AnalyzeFlags {
  readonly budget?: number;
  /** Unset: on small levels. */
  readonly extras?: boolean;
}

const EXTRAS = { explainedShare: true, trapDepth: true, profile: true, idleParts: true };

/** The extras walk the positions once more for each part of a level, so they need a small one. */
const SMALL = { arrows: 32, positions: 20_000 };

export function analyzeCommand(terminal: Terminal): Command {
  return levelCommand('analyze')
    .summary('measure how hard each level is')
    .description(
      'Measure how hard each level is, exactly. Small flight levels also get the extras: ' +
        'explainedShare, trapDepth, profile and idleParts.',
    )
    .option('--extras', 'work out the extras for large levels too')
    .option('--no-extras', 'never work out the extras')
    .addOption(budgetOption())
    .addHelpText('after', examples('analyze level.txt', 'analyze pack.jsonl --json --no-extras'))
    .action((_, flags: AnalyzeFlags, command) =>
      answerEach(command, terminal, ({ level, heading }) =>
        level.rules === 'dial'
          ? answerDial(level, heading, flags)
          : answerFlight(level, heading, flags),
      ),
    );
}

function answerFlight(level: FlightLevel, heading: string, flags: AnalyzeFlags): Answer {
  const analysis = measureFlight(level, flags);
  const report = () => {
    if (!analysis.solvable) return [`${heading}: ${describeUnsolved(analysis)}`];
    const size = `${level.terrain[0].length}×${level.terrain.length}`;
    const lacksExtras = flags.extras === undefined && analysis.explainedShare === undefined;
    return [
      `${heading}: solvable, ${counted(level.arrows.length, 'arrow')} on ${size}`,
      ...reportFlightMeasures(analysis),
      ...(lacksExtras
        ? ['  The extras are left out on a level this large; --extras adds them.']
        : []),
    ];
  };
  return { json: { name: level.name, ...analysis }, report, exitCode: exitCodeOf(analysis) };
}

function measureFlight(level: FlightLevel, { budget, extras }: AnalyzeFlags): FlightAnalysis {
  if (extras) return analyze(level, { budget, ...EXTRAS });
  const plain = analyze(level, { budget });
  const isSmall = level.arrows.length <= SMALL.arrows && plain.visited <= SMALL.positions;
  if (extras === false || !plain.solvable || plain.width === undefined || !isSmall) return plain;
  const full = analyze(level, { budget, ...EXTRAS });
  // Extras that nobody asked for must not cost the answer.
  return full.solvable ? full : plain;
}

function answerDial(level: DialLevel, heading: string, { budget }: AnalyzeFlags): Answer {
  const analysis = analyze(level, { budget });
  const report = () => {
    if (!analysis.solvable) return [`${heading}: ${describeUnsolved(analysis)}`];
    const size = `${counted(level.pieces.length, 'piece')} on radius ${level.radius}`;
    return [`${heading}: solvable, ${size}`, ...reportDialMeasures(analysis)];
  };
  return { json: { name: level.name, ...analysis }, report, exitCode: exitCodeOf(analysis) };
}
