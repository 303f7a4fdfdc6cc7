import type { LevelJson } from '@arrow-exodus/core';
import { memo } from 'react';
import { DialBoard } from './dial/DialBoard';
import { FlightBoard } from './flight/FlightBoard';

/** A still picture of a level's start, for either rule set. */
export const Thumbnail = memo(function Thumbnail({
  level,
  label,
}: {
  level: LevelJson;
  label?: string;
}) {
  return level.rules === 'dial' ? (
    <DialBoard level={level} label={label} />
  ) : (
    <FlightBoard level={level} label={label} />
  );
});
