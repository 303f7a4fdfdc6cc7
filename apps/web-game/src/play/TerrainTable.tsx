import type { FlightLevel, FlightState } from '@arrow-exodus/core';
import { memo } from 'react';
import { describeGround, kindOf } from '../board/flight/describe';
import { useBoardText } from '../board/text';

/** Past this, a table is no way to read a board, and would slow every move. */
const MOST_CELLS = 400;

/** The board as a table that only screen readers see, to trace routes with their table keys. */
export const TerrainTable = memo(function TerrainTable({
  level,
  state,
}: {
  level: FlightLevel;
  state: FlightState;
}) {
  const t = useBoardText();
  if (state.terrain.length * state.terrain[0].length > MOST_CELLS) return null;
  const names = describeGround(t, level, state);
  state.arrows.forEach((pose, index) => {
    if (!pose) return;
    const arrow = level.arrows[index];
    names[pose.at[1]][pose.at[0]] = t.kinds[kindOf(arrow)] + t.comma + t.points(pose.dir);
    for (const [x, y] of arrow.tail ?? []) names[y][x] = t.bodyOf(t.place(pose.at));
  });
  return (
    <div className="visually-hidden">
      <table aria-label={t.terrain}>
        <tbody>
          {[...names.entries()].map(([y, row]) => (
            <tr key={y}>
              {[...row.entries()].map(([x, name]) => (
                <td key={x}>{name}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
});
