import { type SvgOptions, toSvg } from '@arrow-exodus/board/svg';
import type { LevelJson } from '@arrow-exodus/core';
import { memo } from 'react';
import { useAppearance } from '../ui/theme/appearance';
import './board.css';

interface ThumbnailProps extends SvgOptions {
  level: LevelJson;
  /** The accessible name. Without one it is decoration. */
  label?: string;
}

export const pictureUrl = (level: LevelJson, options: SvgOptions) =>
  `data:image/svg+xml,${encodeURIComponent(toSvg(level, options))}`;

/** A still picture of a level, for either rule set. */
export const Thumbnail = memo(function Thumbnail({
  level,
  label = '',
  ...options
}: ThumbnailProps) {
  const { theme } = useAppearance();
  return (
    <img
      className="board-picture"
      src={pictureUrl(level, { theme, ...options })}
      alt={label}
      draggable={false}
    />
  );
});
