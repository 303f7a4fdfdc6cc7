import type { Mark } from '@arrow-exodus/board';
import { type FlightState, tap } from '@arrow-exodus/core';
import { useState } from 'react';
import { Board, type HiddenMarks } from '../board/Board';
import type { Explanation } from './explain/explanation';
import { useLook } from './look';
import type { Session, Snapshot } from './session';

interface PlayBoardProps {
  session: Session;
  snapshot: Snapshot;
  label: string;
  explanation?: Explanation;
  marks?: readonly Mark[];
  routePreview?: boolean;
  onHiddenMarks?(hidden: HiddenMarks | undefined): void;
}

/** A session's board, with whatever is being explained drawn on it. */
export function PlayBoard({
  session,
  snapshot,
  label,
  explanation,
  marks = [],
  routePreview,
  onHiddenMarks,
}: PlayBoardProps) {
  const { level } = session;
  const look = useLook(level);
  const [selected, setSelected] = useState<number>();
  const isPast = explanation?.state !== undefined;
  const state = explanation?.state ?? snapshot.state;
  const explained = explanation?.marks ?? [];

  function preview(): Mark[] {
    if (!routePreview || level.rules === 'dial' || selected === undefined) return [];
    const isExplained = explained.some(
      (mark) => mark.kind === 'route' && (isPast || mark.flight.arrow === selected),
    );
    if (isExplained || !level.arrows[selected]) return [];
    return tap(level, state as FlightState, selected).flights.map((flight) => ({
      kind: 'route',
      tone: 'focus',
      flight,
    }));
  }

  const isOfTap = snapshot.note?.kind === 'tap' && !isPast;
  return (
    <Board
      level={level}
      state={state}
      tap={snapshot.motion}
      look={look}
      label={label}
      marks={[...explained, ...marks, ...preview()]}
      reveals={explained.length > 0 ? JSON.stringify(explained) : undefined}
      isGentle={isOfTap}
      onHiddenMarks={onHiddenMarks}
      // A tap meant for an earlier position must not land on the present one.
      onTap={isPast ? undefined : session.tap}
      onTurn={session.tap}
      onSelect={setSelected}
    />
  );
}
