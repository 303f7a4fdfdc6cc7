/// <reference lib="dom" />
/// <reference lib="dom.iterable" />

// These run in the page, from their own text. So they may use nothing of this module but each
// other, and hold no named function, which a bundler may wrap in one of its own.

function start(): void {
  const watcher = new IntersectionObserver(
    (sightings) => {
      for (const { target, isIntersecting } of sightings) {
        if (isIntersecting) unpack(target.firstElementChild as HTMLImageElement);
      }
    },
    { rootMargin: '600px' },
  );
  for (const image of document.querySelectorAll('[data-packed]')) {
    watcher.observe(image.parentElement as Element);
  }
  document.addEventListener('click', onClick);
  document.addEventListener('input', filterRows);
  document.documentElement.classList.add('live');
}

async function unpack(image: HTMLImageElement): Promise<void> {
  const { packed } = image.dataset;
  if (!packed) return;
  const bytes = Uint8Array.from(atob(packed), (sign) => sign.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  const headers = { 'content-type': 'image/svg+xml' };
  image.src = URL.createObjectURL(await new Response(stream, { headers }).blob());
  delete image.dataset.packed;
}

function onClick(event: MouseEvent): void {
  const target = event.target as Element;
  const picture = target.closest('.picture');
  const heading = target.closest('#levels thead th');
  const anchor = target.closest('a[href^="#"]')?.getAttribute('href');
  if (picture) enlarge(picture.firstElementChild as HTMLImageElement);
  else if (heading?.querySelector('button')) sortRows(heading as HTMLTableCellElement);
  else if (anchor) reveal(document.querySelector(anchor));
  else if (target.matches('dialog, #close')) target.closest('dialog')?.close();
  else if (target.matches('dialog img')) zoom(target, event);
}

/** The spot that was tapped comes to the middle. */
function zoom(image: Element, { offsetX, offsetY }: MouseEvent): void {
  const [across, down] = [offsetX / image.clientWidth, offsetY / image.clientHeight];
  image.classList.toggle('closer');
  const pane = image.parentElement as Element;
  pane.scrollLeft = across * image.clientWidth - pane.clientWidth / 2;
  pane.scrollTop = down * image.clientHeight - pane.clientHeight / 2;
}

async function enlarge(image: HTMLImageElement): Promise<void> {
  await unpack(image);
  const dialog = document.querySelector('dialog') as HTMLDialogElement;
  const large = Object.assign(new Image(), { src: image.src, alt: image.alt });
  dialog.querySelector('div')?.replaceChildren(large);
  dialog.querySelector('p')?.replaceChildren(image.alt);
  dialog.showModal();
}

/** A link must find its target, though that be folded away or filtered out. */
function reveal(target: HTMLElement | null): void {
  target?.closest('details')?.setAttribute('open', '');
  if (!target?.hidden) return;
  document.querySelector('form')?.reset();
  filterRows();
}

function sortRows(heading: HTMLTableCellElement): void {
  const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  document.querySelector('[aria-sort]')?.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
  const body = document.querySelector('#levels tbody') as HTMLTableSectionElement;
  const keyed = Array.from(body.rows, (row) => ({
    row,
    key: row.cells[heading.cellIndex].dataset.key,
    number: Number(row.cells[0].dataset.key),
  }));
  // Levels that lack the measure come last, whichever way the rest run.
  keyed.sort(
    (a, b) =>
      Number(!a.key) - Number(!b.key) ||
      sign * (Number(a.key) - Number(b.key)) ||
      a.number - b.number,
  );
  body.replaceChildren(...keyed.map(({ row }) => row));
}

function filterRows(): void {
  const words = (document.querySelector('#find') as HTMLInputElement).value.trim().toLowerCase();
  const flaw = (document.querySelector('#only') as HTMLSelectElement).value;
  let count = 0;
  for (const row of document.querySelectorAll<HTMLTableRowElement>('#levels tbody tr')) {
    const isFound = Array.from(row.cells[1].querySelectorAll('bdi')).some(({ textContent }) =>
      textContent?.toLowerCase().includes(words),
    );
    row.hidden = !isFound || (flaw !== '' && !row.querySelector(`.tag.${flaw}`));
    if (!row.hidden) count++;
  }
  document.querySelector('output')?.replaceChildren(`${count} shown`);
}

const PARTS = [start, unpack, onClick, zoom, enlarge, reveal, sortRows, filterRows];

export const SCRIPT = `${PARTS.join('\n')}\n${start.name}();`;
