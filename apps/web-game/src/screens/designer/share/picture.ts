import { boundsOf } from '@arrow-exodus/board/motion';
import type { LevelJson } from '@arrow-exodus/core';
import { pictureUrl } from '../../../board/Thumbnail';
import { appearance } from '../../../ui/theme/appearance';

const LONGER_SIDE_PIXELS = 1200;
const LEAST_CELL_PIXELS = 24;

/** A level as a PNG in the present theme. */
export async function pictureOf(level: LevelJson): Promise<Blob> {
  const { width, height } = boundsOf(level);
  const image = new Image();
  image.src = pictureUrl(level, {
    theme: appearance.get().theme,
    background: getComputedStyle(document.body).backgroundColor,
    cellSize: Math.max(LEAST_CELL_PIXELS, LONGER_SIDE_PIXELS / Math.max(width, height)),
  });
  await image.decode();

  const canvas = document.createElement('canvas');
  canvas.width = image.width;
  canvas.height = image.height;
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('the canvas gave no picture')),
    ),
  );
}
