import type { Mark } from '@arrow-exodus/board';
import {
  type Blocker,
  type Cell,
  type DialTap,
  type FlightLevel,
  type FlightTap,
  HEX_STEPS,
  type Level,
  type Tap,
} from '@arrow-exodus/core';
import { useBoardText } from '../../board/text';
import type { Language } from '../../services/settings/language';
import type { Explanation } from './explanation';
import { useExplainText } from './text';

const CLEAR_OF_NEEDLES = 0.4;

/** Why a tap failed. One that worked is only spoken. */
export function explainTap(
  level: Level,
  tap: Tap,
  tapped: number,
  language: Language,
): Explanation {
  return 'flights' in tap
    ? explainFlightTap(level as FlightLevel, tap, tapped, language)
    : explainDialTap(tap, language);
}

function explainFlightTap(
  level: FlightLevel,
  { outcome, state, flights, needs, opened, shut }: FlightTap,
  arrow: number,
  language: Language,
): Explanation {
  const t = useExplainText[language];
  const { place } = useBoardText[language];
  if (outcome === 'locked') {
    return {
      tone: 'warning',
      title: t.locked,
      body: t.needs(needs ?? 1),
      marks: [{ tone: 'warning', piece: arrow }],
    };
  }
  const blocked = flights.filter(({ blocker }) => blocker);
  if (blocked.length === 0) {
    const ends = flights.map(({ end, path }) =>
      end === 'rested' || end === 'blocked'
        ? t.rested(place(path[path.length - 1].at))
        : t.ends[end],
    );
    const used = flights.flatMap((flight) => flight.used ?? []).map((cell) => t.used(place(cell)));
    const gateAt = (gate: number) => place((level.gates ?? [])[gate].at);
    const gates = [
      ...(opened ?? []).map((gate) => t.opened(gateAt(gate))),
      ...(shut ?? []).map((gate) => t.shut(gateAt(gate))),
    ];
    return { tone: 'safe', spoken: [...ends, ...used, ...gates].join(' ') };
  }
  const own = blocked.find((flight) => flight.arrow === arrow);
  const flight = own ?? blocked[0];
  const blocker = flight.blocker as Blocker;
  const gate = blocker.kind === 'gate' ? level.gates?.[blocker.gate] : undefined;
  const keys = [...level.arrows.keys()].filter(
    (each) => gate && state.arrows[each] && level.arrows[each].key === gate.key,
  );
  const causes: Record<Blocker['kind'], string> = {
    endless: t.byLoop,
    stone: t.byStone,
    arrow: 'arrow' in blocker && blocker.arrow === flight.arrow ? t.byItself : t.byArrow,
    gate: gate?.shuts ? t.byShutter : t.byGate(keys.length),
    revisit: t.byRevisit,
  };
  const marks = blocked.map(
    ({ blocker, from }): Mark => ({
      tone: 'danger',
      cell: blocker && 'at' in blocker ? blocker.at : from.at,
    }),
  );
  return {
    tone: 'danger',
    title: own ? t.blocked : t.twinBlocked,
    body: causes[blocker.kind],
    spoken: 'at' in blocker ? t.markedCell(place(blocker.at)) : undefined,
    marks: [
      { tone: 'focus', piece: arrow, label: '' },
      ...keys.map((piece): Mark => ({ tone: 'warning', piece, label: '' })),
      ...marks,
      ...blocked.map((flight): Mark => ({ kind: 'route', tone: 'danger', flight })),
    ],
  };
}

function explainDialTap({ slide }: DialTap, language: Language): Explanation {
  const t = useExplainText[language];
  if (!slide?.blocker) return { tone: 'safe', spoken: t.ends.left };
  const { piece, at, distance } = slide.blocker;
  const [dq, dr] = HEX_STEPS[slide.heading];
  const back = (steps: number): Cell => [at[0] - dq * steps, at[1] - dr * steps];
  return {
    tone: 'danger',
    title: t.blocked,
    body: t.byPiece,
    spoken: t.markedPiece(piece),
    marks: [
      { tone: 'danger', cell: at },
      { kind: 'outline', tone: 'danger', piece: slide.piece },
      { kind: 'outline', tone: 'danger', piece },
      {
        kind: 'line',
        tone: 'danger',
        cells: [back(distance - CLEAR_OF_NEEDLES), back(CLEAR_OF_NEEDLES)],
      },
    ],
  };
}
