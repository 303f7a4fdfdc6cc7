import type { ReactNode } from 'react';
import { Thumbnail } from '../../../board/Thumbnail';
import type { Draft } from '../draft/draft';
import { useDesignerText } from '../parts/text';
import { useLibraryText } from './text';

/** A draft's picture, name and size, for a row of a list. */
export function Summary({
  draft,
  note,
  children,
}: {
  draft: Draft;
  note?: string;
  children?: ReactNode;
}) {
  const t = useLibraryText();
  const { untitled } = useDesignerText();
  const { name, sketch } = draft;
  const size =
    sketch.rules === 'dial'
      ? t.dial(sketch.pieces.length)
      : t.flight(sketch.terrain[0].length, sketch.terrain.length, sketch.arrows.length);
  return (
    <>
      <Thumbnail level={sketch} />
      <span>
        <b>{name.trim() || untitled(draft)}</b>
        <small className="soft">{note ? `${size} · ${note}` : size}</small>
        {children}
      </span>
    </>
  );
}
