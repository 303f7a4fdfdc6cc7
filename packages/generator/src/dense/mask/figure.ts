// Figure-ground separation: which pixels of a picture are the shape, and which are background.
//
// What is transparent is background. A picture with next to no transparency has a background
// colour, which is looked for along its border. Most often one colour runs all the way round. A
// shape that was cropped tightly reaches the border too, and may hold most of it:
//
//   #####      The E holds seven eighths of the border and all four corners. But it is one piece
//   #....      that touches every side, while the white is cut into gaps, so white is the
//   #####      background. Where such signs disagree, the caller is asked.
//   #....
//   #####
import { OptionError } from '@arrow-exodus/core/internal';
import {
  ALIKE,
  areaOf,
  boxOf,
  componentsOf,
  cutOut,
  distanceAt,
  distanceBetween,
  hexOf,
  mainColours,
  type Pixels,
  type Region,
  type Rgb,
  regionWhere,
  rgbAt,
  sidesOf,
} from './raster';
import type { Box } from './scale';

/** A picture, with the pixels that are not transparent and those of them on its border. */
interface Canvas extends Pixels {
  readonly opaque: Region;
  readonly border: readonly number[];
}

/** What speaks for one colour of the border as the background. */
interface BackgroundEvidence {
  readonly colour: Rgb;
  readonly figure: Region;
  readonly borderShare: number;
  readonly areaShare: number;
  readonly corners: number;
  /** The figure is one piece that touches every side, and cuts this colour into gaps. */
  readonly isCropped: boolean;
}

/** A colour with this share of the border runs all the way round, but for a tip or a smudge. */
const ALL_ROUND = 0.97;
/** A region that fills this share of its box is a rectangle, perhaps with rounded corners. */
const RECTANGULAR = 0.9;
/** A greater change of colour within two pixels is an edge, and no gradient. */
const STEP = 16;
const WHITE: Rgb = [255, 255, 255];
/** How far the colour that a user names may be from the one in the picture. */
const NAMED_COLOUR_LEEWAY = 140;

/** The figure in a picture. A picture with a frame comes back without it. */
export function findFigure(
  picture: Pixels,
  background?: Rgb | 'none',
): { picture: Pixels; figure: Region } {
  const canvas = canvasOf(picture);
  if (background === 'none') return { picture, figure: canvas.opaque };
  // One colour may be named for a whole folder, and then applies only to pictures that have it.
  const named = background && nearestOnBorder(canvas, background);
  if (named) return { picture, figure: figureOn(canvas, () => named) };

  const area = picture.width * picture.height;
  const hasTransparency = areaOf(canvas.opaque) < area;
  if (hasTransparency && !isCard(canvas)) return { picture, figure: canvas.opaque };
  const surrounded = surroundedFigure(canvas);
  const inside = surrounded && insideFrame(canvas, surrounded);
  if (inside) return findFigure(inside);
  const figure = surrounded ?? figureAtBorder(canvas);
  const isFound = figure && areaOf(figure) > 0;
  if (areaOf(canvas.opaque) < area * RECTANGULAR) {
    // With a clear margin round it, a white card may be the paper or be the thing that is drawn.
    if (surrounded && isFound && isPaper(commonestOnBorder(canvas))) throw ambiguity(canvas);
    return { picture, figure: canvas.opaque };
  }
  if (hasTransparency && figure && !isFound) return { picture, figure: canvas.opaque };
  if (!figure || (isFound && isBlankHole(canvas, figure))) throw ambiguity(canvas);
  return { picture, figure };
}

function canvasOf(picture: Pixels): Canvas {
  const { width, height, data } = picture;
  let mostOpaque = 1;
  for (let i = 3; i < data.length; i += 4) mostOpaque = Math.max(mostOpaque, data[i]);
  const opaque = regionWhere(picture, (pixel) => data[pixel * 4 + 3] * 2 > mostOpaque);
  const sides = sidesOf(picture, boxOf(picture, opaque));
  return { width, height, data, opaque, border: sides.flat().filter((pixel) => opaque[pixel]) };
}

/** Whether the opaque part is a rectangle that lacks only its corners or a few stray pixels. */
function isCard(canvas: Canvas): boolean {
  const box = boxOf(canvas, canvas.opaque);
  const isNearEnd = (at: number, length: number) => Math.min(at, length - 1 - at) < length / 4;
  let missing = 0;
  for (let y = 0; y < box.height; y++) {
    for (let x = 0; x < box.width; x++) {
      const isInCorner = isNearEnd(x, box.width) && isNearEnd(y, box.height);
      if (!isInCorner && !canvas.opaque[(box.top + y) * canvas.width + box.left + x]) missing++;
    }
  }
  return missing <= box.width * box.height * 0.005 && fills(canvas.opaque, box, RECTANGULAR);
}

/** The figure, if one background runs all the way round it: a colour, a gradient or a chequer. */
function surroundedFigure(canvas: Canvas): Region | undefined {
  const colour = commonestOnBorder(canvas);
  const figure = figureOn(canvas, () => colour);
  if (shareOf(canvas.border, (pixel) => !figure[pixel]) >= ALL_ROUND) return figure;

  const sides = sidesOf(canvas, { ...canvas, left: 0, top: 0 });
  const steps = sides.flatMap((side) =>
    side.slice(2).filter((pixel, i) => distanceAt(canvas, pixel, rgbAt(canvas, side[i])) > STEP),
  );
  if (steps.length === 0 && sides.every((side) => isGradual(canvas, side))) {
    return figureOn(canvas, gradientOf(canvas, sides));
  }

  // A screenshot of a transparent picture has squares of white and pale grey behind the figure.
  const isPale = (pixel: number) => {
    const parts = rgbAt(canvas, pixel);
    return Math.min(...parts) > 180 && Math.max(...parts) - Math.min(...parts) < STEP;
  };
  if (steps.length < 48 || shareOf(canvas.border, isPale) < ALL_ROUND) return undefined;
  return regionWhere(canvas, (pixel) => canvas.opaque[pixel] && !isPale(pixel));
}

/** Along a gradient the colour changes steadily. Along a blurred photograph it comes and goes. */
function isGradual(canvas: Canvas, side: readonly number[]): boolean {
  const changeOver = (parts: number) => {
    const at = (i: number) => side[Math.round((i * (side.length - 1)) / parts)];
    const changes = Array.from({ length: parts }, (_, i) =>
      distanceAt(canvas, at(i), rgbAt(canvas, at(i + 1))),
    );
    return changes.reduce((sum, change) => sum + change);
  };
  return changeOver(16) < changeOver(2) + ALIKE * 1.5;
}

/** The colours of the four sides, blended across the picture as a Coons patch. */
function gradientOf(canvas: Canvas, sides: readonly number[][]): (pixel: number) => Rgb {
  const { width, height } = canvas;
  const [top, bottom, left, right] = sides.map((side) => side.map((pixel) => rgbAt(canvas, pixel)));
  const mix = (a: number, b: number, share: number) => a + (b - a) * share;
  return (pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const [u, v] = [x / (width - 1), y / (height - 1)];
    const blend = (i: number) =>
      mix(left[y][i], right[y][i], u) +
      mix(
        top[x][i] - mix(left[0][i], right[0][i], u),
        bottom[x][i] - mix(left[height - 1][i], right[height - 1][i], u),
        v,
      );
    return [blend(0), blend(1), blend(2)];
  };
}

/** The figure, where it reaches the border. Nothing if the background is in doubt. */
function figureAtBorder(canvas: Canvas): Region | undefined {
  const chosen = likeliest(borderColours(canvas).map((colour) => evidenceFor(canvas, colour)));
  if (!chosen || areaOf(chosen.figure) === 0) return undefined;
  // The border of a photograph has a commonest colour too, but it is not plain.
  const ground = canvas.border.filter((pixel) => !chosen.figure[pixel]);
  const isPlain = (pixel: number) => distanceAt(canvas, pixel, chosen.colour) < ALIKE / 2;
  if (shareOf(ground, isPlain) < 0.7) return undefined;
  // Take a stripe off a flag, or a white L off black, and what is left is a plain rectangle.
  return fills(chosen.figure, boxOf(canvas, chosen.figure), 0.99) ? undefined : chosen.figure;
}

function likeliest(candidates: BackgroundEvidence[]): BackgroundEvidence | undefined {
  const [first, second] = candidates.sort((a, b) => b.corners - a.corners);
  const [paper] = candidates
    .filter(({ colour }) => isPaper(colour))
    .sort((a, b) => distanceBetween(a.colour, WHITE) - distanceBetween(b.colour, WHITE));
  if (paper?.isCropped) return paper;
  const cropped = candidates.find(({ isCropped }) => isCropped);
  if (cropped && cropped.corners >= 2) return cropped;
  // In two colours, a letter with gaps is the very same picture as blocks on a background.
  const hasTwoColours = second && first.areaShare + second.areaShare > 0.95;
  if (hasTwoColours && (cropped || (first.corners === 4 && second === paper))) return undefined;
  if (first?.corners === 4 && first.borderShare >= 0.5) return first;
  if (paper && paper.corners > 0 && paper.borderShare >= 0.2) return paper;
  return first?.corners >= 2 && first.borderShare >= 0.6 ? first : undefined;
}

function evidenceFor(canvas: Canvas, colour: Rgb): BackgroundEvidence {
  const figure = figureOn(canvas, () => colour);
  const ground = regionWhere(canvas, (pixel) => canvas.opaque[pixel] && !figure[pixel]);
  const isOnBorder = new Uint8Array(figure.length);
  for (const pixel of canvas.border) isOnBorder[pixel] = 1;
  const gaps = componentsOf(canvas, ground).filter(
    (gap) => gap.length > figure.length / 500 && gap.some((pixel) => isOnBorder[pixel]),
  );
  const [piece] = componentsOf(canvas, figure);
  const box = piece && boxOf(canvas, figure);
  const spans = box?.width >= canvas.width * 0.97 && box.height >= canvas.height * 0.97;
  return {
    colour,
    figure,
    borderShare: shareOf(canvas.border, (pixel) => ground[pixel]),
    areaShare: areaOf(ground) / ground.length,
    corners: cornersOf(canvas).filter((pixel) => ground[pixel]).length,
    isCropped: spans && gaps.length > 1 && piece.length >= areaOf(figure) * 0.95,
  };
}

/**
 * All that differs from a background. A faint difference is noise or a shadow, and grows rarer as
 * it grows stronger. A pale part of the figure shows as a second peak in the histogram of the
 * differences, and the threshold then drops to the valley before it.
 */
function figureOn(canvas: Canvas, colourAt: (pixel: number) => Rgb): Region {
  const differences = new Uint16Array(canvas.opaque.length);
  const histogram = new Uint32Array(512);
  for (let pixel = 0; pixel < differences.length; pixel++) {
    if (canvas.opaque[pixel]) differences[pixel] = distanceAt(canvas, pixel, colourAt(pixel));
    histogram[differences[pixel]]++;
  }
  const band = 6;
  const countFrom = (low: number) => histogram.subarray(low, low + band).reduce((a, b) => a + b);
  const isPeakAt = (low: number) =>
    countFrom(low - band) < countFrom(0) / 2 &&
    countFrom(low) >= Math.max(differences.length / 200, 3 * countFrom(low - band));
  let threshold = band + 2;
  while (threshold < ALIKE && !isPeakAt(threshold)) threshold++;
  return regionWhere(canvas, (pixel) => differences[pixel] >= threshold);
}

/** A thin frame round a sheet of paper is no part of what is drawn on the sheet. */
function insideFrame(canvas: Canvas, framed: Region): Pixels | undefined {
  if (areaOf(framed) < framed.length * 0.7 || isPaper(commonestOnBorder(canvas))) return undefined;
  const { left, top, width, height } = boxOf(canvas, framed);
  if (Math.min(width, height) < 20) return undefined;
  const box = { left: left + 2, top: top + 2, width: width - 4, height: height - 4 };
  const isOnPaper = (pixel: number) => isPaper(rgbAt(canvas, pixel));
  if (shareOf(sidesOf(canvas, box).flat(), isOnPaper) < ALL_ROUND) return undefined;
  const inside = cutOut(canvas, box);
  return regionWhere(inside, (pixel) => !isPaper(rgbAt(inside, pixel))).includes(1)
    ? inside
    : undefined;
}

/** A white rectangle on a colour may as well be the hole in a cropped O. */
function isBlankHole(canvas: Canvas, figure: Region): boolean {
  const box = boxOf(canvas, figure);
  const middle = (box.top + (box.height >> 1)) * canvas.width + box.left + (box.width >> 1);
  const isOnColour = !isPaper(commonestOnBorder(canvas));
  return isOnColour && isPaper(rgbAt(canvas, middle)) && fills(figure, box, 0.99);
}

function ambiguity(canvas: Canvas): OptionError {
  const colours = borderColours(canvas).slice(0, 4).map(hexOf);
  const cause = `it is unclear which colour is the background. Name it (${colours.join(' or ')}), or say none to keep the whole picture`;
  return Object.assign(new OptionError('background', cause), { choices: [...colours, 'none'] });
}

function commonestOnBorder(canvas: Canvas): Rgb {
  return mainColours(canvas, canvas.border, 0)[0];
}

/** The colours on the border, commonest first. Cream beside white counts as a colour of its own. */
function borderColours(canvas: Canvas): Rgb[] {
  const commonest = commonestOnBorder(canvas);
  const figure = figureOn(canvas, () => commonest);
  const others = canvas.border.filter((pixel) => figure[pixel]);
  const leastShare = ((1 - ALL_ROUND) * canvas.border.length) / others.length;
  return [commonest, ...mainColours(canvas, others, leastShare)];
}

function nearestOnBorder(canvas: Canvas, colour: Rgb): Rgb | undefined {
  const isBare = areaOf(canvas.opaque) < canvas.opaque.length && !isCard(canvas);
  const [nearest] = borderColours(canvas).sort(
    (a, b) => distanceBetween(a, colour) - distanceBetween(b, colour),
  );
  const isNear = distanceBetween(nearest, colour) < NAMED_COLOUR_LEEWAY;
  return isNear && !isBare ? nearest : undefined;
}

/** The opaque pixel that is nearest to each corner, along the diagonal. */
function cornersOf({ width, height, opaque }: Canvas): number[] {
  const starts = [0, width - 1, width * (height - 1), width * height - 1];
  const steps = [width + 1, width - 1, 1 - width, -1 - width];
  return starts.map((start, i) => {
    const diagonal = Array.from(
      { length: Math.min(width, height) },
      (_, n) => start + n * steps[i],
    );
    return diagonal.find((pixel) => opaque[pixel]) ?? start;
  });
}

const isPaper = (colour: Rgb) => distanceBetween(colour, WHITE) < ALIKE;

const fills = (region: Region, box: Box, share: number) =>
  areaOf(region) >= box.width * box.height * share;

const shareOf = (pixels: readonly number[], test: (pixel: number) => unknown) =>
  pixels.filter(test).length / pixels.length;
