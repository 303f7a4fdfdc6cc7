import type { Pixels } from '@arrow-exodus/generator';

/** Ten or more pixels to a cell. A photograph's millions would only take longer. */
const SIDE = 800;

/** A picture in any format that the browser shows, or nothing if the file is none. */
export async function pixelsOf(file: Blob): Promise<Pixels | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(image.src);
  }
  // An SVG need not state a size.
  const natural = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const [width, height] = natural.map((side) => Math.ceil((side * SIDE) / Math.max(...natural)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // Enlarged pixel art must keep its hard edges, or the blur would count as colours.
  context.imageSmoothingEnabled = width < natural[0];
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
