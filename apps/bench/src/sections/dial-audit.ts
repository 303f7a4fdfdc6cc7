import { plainDialAudit } from '@arrow-exodus/baseline';
import { type DialLevelJson, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { analyze, deadTurnAudit, solveRotations } from '@arrow-exodus/solver';
import { count, duration, ratio, timing } from '../format';
import { timeOf, timeOnce } from '../measure/time';
import type { Section } from '../section';

const LARGEST = 'dial-13';
const QUICK = ['dial-15', LARGEST];
const FULL = ['dial-24', 'dial-15', 'dial-20', 'dial-12', 'dial-10', LARGEST];

export const dialAudit: Section = {
  id: 'dial-audit',
  title: 'Dial: the fairness audit',
  async run({ size, progress }) {
    const fixtures = levelSet<DialLevelJson>('dial');
    const effort = { milliseconds: size(100, 400) };
    const runs = [];
    for (const name of size(QUICK, FULL)) {
      progress(name);
      const level = parseLevel(
        fixtures.find((one) => one.level.name === name)?.level as DialLevelJson,
      );
      const result = deadTurnAudit(level);
      const plain = await timeOnce(() => plainDialAudit(level));
      if (plain.result.states !== result.visited) {
        throw new Error(`the two audits count different states on ${name}`);
      }
      runs.push({
        name,
        pieces: level.pieces.length,
        states: result.visited,
        plain: plain.milliseconds,
        audit: timeOf(() => deadTurnAudit(level), effort),
        par: timeOf(() => solveRotations(level), effort),
        all: timeOf(() => analyze(level), effort),
      });
    }
    const largest = runs[runs.length - 1];
    return [
      {
        kind: 'text',
        text:
          'Both audits visit every reachable state. The plain one builds the graph from core’s ' +
          'states and string keys, and is timed once. The solver’s times include compiling the level.',
      },
      {
        kind: 'table',
        title: 'deadTurnAudit beside the plain audit',
        columns: ['Level', 'Pieces', 'States', 'Plain', 'Audit', 'Faster', 'Par alone', 'analyze'],
        rows: runs.map(({ name, pieces, states, plain, audit, par, all }) => [
          name,
          pieces,
          count(states),
          duration(plain),
          timing(audit),
          ratio(plain / audit.median),
          timing(par),
          timing(all),
        ]),
      },
      {
        kind: 'target',
        name: `Audit of ${largest.pieces} pieces, ${count(largest.states)} states`,
        goal: 'under 100 ms',
        measured: duration(largest.audit.median),
        met: largest.audit.median < 100,
      },
    ];
  },
};
