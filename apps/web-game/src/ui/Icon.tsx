/** Strokes on a 24-unit square. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4.5 4.5L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  fit: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1',
  undo: 'M9 14L4 9l5-5M4 9h10a5.5 5.5 0 010 11h-3',
  redo: 'M15 14l5-5-5-5M20 9H10a5.5 5.5 0 000 11h3',
  restart: 'M6 5v14M19 5l-9 7 9 7z',
  turnLeft: 'M4 4v5h5M4.5 9A8 8 0 114.5 15',
  turnRight: 'M20 4v5h-5M19.5 9A8 8 0 1019.5 15',
  hint: 'M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8z',
  play: 'M7 4.5v15l12-7.5z',
  star: 'M12 2.8l2.8 5.9 6.4.9-4.7 4.5 1.2 6.4-5.7-3.1-5.7 3.1 1.2-6.4L2.8 9.6l6.4-.9z',
  dust: 'M12 3c.8 5.5 3.5 8.2 9 9-5.5.8-8.2 3.5-9 9-.8-5.5-3.5-8.2-9-9 5.5-.8 8.2-3.5 9-9z',
  heart: 'M12 20S3.5 15 3.5 9A4.5 4.5 0 0112 7a4.5 4.5 0 018.5 2c0 6-8.5 11-8.5 11z',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3',
  sound: 'M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12',
  mute: 'M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5',
  settings:
    'M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 100 6 3 3 0 000-6zM8 14a3 3 0 100 6 3 3 0 000-6z',
  book: 'M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2zv13',
  sun: 'M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M19 5l-1.4 1.4M6.4 17.6L5 19',
  endless:
    'M12 12c-2-2.7-3.5-4-5.5-4a4 4 0 000 8c2 0 3.5-1.3 5.5-4s3.5-4 5.5-4a4 4 0 010 8c-2 0-3.5-1.3-5.5-4z',
  dart: 'M12 3l8 17-8-4-8 4z',
  hexagon: 'M7 3.5h10l5 8.5-5 8.5H7L2 12z',
  picture: 'M3.5 4.5h17v15h-17zM4 17l5-6 4.5 5 2.5-2.5 4 4M16 8.5v.1',
  crown: 'M5 19h14l2-11-5 4-4-7-4 7-5-4z',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  link: 'M10 14a4 4 0 006 0l3-3a4.2 4.2 0 00-6-6l-1 1M14 10a4 4 0 00-6 0l-3 3a4.2 4.2 0 006 6l1-1',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  save: 'M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6',
  folder: 'M3 5h6l2 3h10v11H3z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  warning: 'M12 3.5L22 20H2zM12 10v4M12 17v.1',
  info: 'M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5M12 8v.1',
  eye: 'M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z',
};

export type IconName = keyof typeof PATHS;

/** A named icon, or a stroke of one's own on the same 24-unit square. */
export type IconSource = IconName | { readonly path: string };

export function Icon({ name, filled = false }: { name: IconSource; filled?: boolean }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path
        d={typeof name === 'string' ? PATHS[name] : name.path}
        fill={filled ? 'currentColor' : 'none'}
      />
    </svg>
  );
}
