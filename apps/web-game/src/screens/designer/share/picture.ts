const LONGER_SIDE_PIXELS = 1200;
const LEAST_CELL_PIXELS = 24;

/** A picture on its own has no style sheet, so these are copied onto each of its elements. */
const PAINT = [
  'color',
  'display',
  'fill',
  'fill-opacity',
  'font-family',
  'font-size',
  'font-weight',
  'opacity',
  'stroke',
  'stroke-dasharray',
  'stroke-dashoffset',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-opacity',
  'stroke-width',
  'text-anchor',
];

function standaloneCopy(svg: SVGSVGElement): SVGSVGElement {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll<SVGElement>('*');
  svg.querySelectorAll('*').forEach((element, i) => {
    const computed = getComputedStyle(element);
    for (const name of PAINT) copies[i].style.setProperty(name, computed.getPropertyValue(name));
  });
  return copy;
}

/** A board that is on the page, as a PNG in the present theme. */
export async function pictureOf(svg: SVGSVGElement): Promise<Blob> {
  const { width, height } = svg.viewBox.baseVal;
  const cell = Math.max(LEAST_CELL_PIXELS, LONGER_SIDE_PIXELS / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(width * cell);
  canvas.height = Math.round(height * cell);

  const copy = standaloneCopy(svg);
  copy.setAttribute('width', `${canvas.width}`);
  copy.setAttribute('height', `${canvas.height}`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();

  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('the canvas gave no picture')),
    ),
  );
}
