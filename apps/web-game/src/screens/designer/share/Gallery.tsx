import type { LevelJson } from '@arrow-exodus/core';
import { Thumbnail } from '../../../board/Thumbnail';

interface GalleryProps {
  levels: readonly LevelJson[];
  captionOf(index: number): string;
  onChoose(index: number): void;
}

/** Levels to choose from by their pictures. */
export function Gallery({ levels, captionOf, onChoose }: GalleryProps) {
  return (
    <ul className="gallery">
      {levels.map((level, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a file may hold the same level twice
        <li key={index}>
          <button type="button" onClick={() => onChoose(index)}>
            <Thumbnail level={level} />
            <span>{captionOf(index)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
