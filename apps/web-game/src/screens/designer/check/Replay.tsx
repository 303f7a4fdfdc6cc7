import type { Mark } from '@arrow-exodus/board';
import {
  initialState,
  type Level,
  type Move,
  parseLevel,
  type State,
  type Tap,
  tap,
} from '@arrow-exodus/core';
import { useMemo, useState } from 'react';
import { Board } from '../../../board/Board';
import { reasonMarks } from '../../../play/explain/reason-text';
import { Button } from '../../../ui/Button';
import type { Sketch } from '../draft/draft';
import type { Line } from '../parts/exhibit';
import { placeOf } from '../parts/places';
import { useDesignerText } from '../parts/text';
import { decoyMarks } from './marks';

interface ReplayProps extends Line {
  sketch: Sketch;
  onClose(): void;
}

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function playOut(level: Level, moves: readonly Move[]): { states: State[]; taps: Tap[] } {
  const states = [initialState(level)];
  const taps = moves.map((move, i) => {
    const made = tap(level, states[i], move);
    states.push(made.state);
    return made;
  });
  return { states, taps };
}

/** A line to step through on the board, with the coming move marked. */
export function Replay({ sketch, kind, moves, reason, decoy, onClose }: ReplayProps) {
  const t = useDesignerText();
  const { states, taps } = useMemo(() => playOut(parseLevel(sketch), moves), [sketch, moves]);
  // A large board's line can be hundreds of moves long, and only the end matters.
  const first = { solution: 0, trap: 0, loss: moves.length - 1, decoy: moves.length }[kind];
  const [{ step, isForward }, setPlace] = useState({ step: first, isForward: false });
  const state = states[step];
  const coming = moves.at(step);
  const comingTap = taps.at(step);
  const tone = kind !== 'solution' && !decoy && step === moves.length - 1 ? 'danger' : 'safe';
  const marks: Mark[] = typeof coming === 'number' ? [{ tone, piece: coming }] : [];
  for (const flight of comingTap && 'flights' in comingTap ? comingTap.flights : [])
    marks.push({ kind: 'route', tone, flight });
  if (reason && coming === undefined && sketch.rules !== 'dial')
    marks.push(...reasonMarks(reason, sketch));
  if (decoy && coming === undefined) marks.push(...decoyMarks(decoy));

  function go(by: number): void {
    setPlace((now) => (states[now.step + by] ? { step: now.step + by, isForward: by > 0 } : now));
  }

  function onKeyDown(event: { key: string }): void {
    if (KEY_STEPS[event.key]) go(KEY_STEPS[event.key]);
  }

  function progress(): string {
    if (moves.length === 0) return t.exhibits[kind];
    return step === 0 ? t.start(moves.length) : t.step(step, moves.length);
  }

  function caption(): string {
    if (coming === undefined && decoy) return t.blocked(placeOf(decoy.flight.from.at));
    if (coming === undefined && kind === 'solution') return t.cleared;
    if (coming === undefined) return reason ? t.lostForReason : t.lost;
    if (typeof coming === 'string') return t.nextMove(t.turns[coming]);
    const at = 'arrows' in state ? state.arrows[coming]?.at : undefined;
    return t.nextMove(at ? placeOf(at) : t.piece(coming + 1));
  }

  return (
    <>
      <div className="designer-stage">
        <Board
          mode="edit"
          level={sketch}
          label={t.exhibits[kind]}
          state={state}
          tap={isForward ? taps[step - 1] : undefined}
          marks={marks}
          reveals={`${step}`}
          onKeyDown={onKeyDown}
          onCell={({ phase }) => phase === 'up' && (coming === undefined ? onClose() : go(1))}
        />
      </div>
      <div
        className="designer-bar is-exhibit"
        role="toolbar"
        aria-label={t.exhibits[kind]}
        onKeyDown={onKeyDown}
      >
        <Button variant="quiet" icon="close" label={t.backToDrawing} onClick={onClose} />
        <div className="bar-text" role="status">
          <strong>{progress()}</strong> <span className="soft">{caption()}</span>
        </div>
        <Button icon="back" label={t.previous} aria-disabled={step === 0} onClick={() => go(-1)} />
        <Button
          variant="primary"
          icon="forward"
          label={t.next}
          aria-disabled={coming === undefined}
          autoFocus
          onClick={() => go(1)}
        />
      </div>
    </>
  );
}
