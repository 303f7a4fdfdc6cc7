import type { Cell } from '@arrow-exodus/core';
import {
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { Button } from '../ui/Button';
import type { BoardProps, Bounds, Point } from './board-props';
import { Camera, LARGEST_CELL_PIXELS } from './camera';
import { paintGesture } from './paint-gesture';
import { type Drag, tapGesture } from './tap-gesture';
import { useBoardText } from './text';
import { usePieceKeys } from './use-piece-keys';
import { usePointers } from './use-pointers';
import './board.css';

interface FrameProps {
  board: BoardProps;
  bounds: Bounds;
  cellAt(point: Point): Cell | undefined;
  /** A drag that tapped nothing, in the board's units. */
  onDrag?(drag: Drag): void;
  /** Drawn on a layer of its own, so that animating it does not repaint the board. */
  overlay?: ReactNode;
  children: ReactNode;
}

const CRAMPED_CELL_PIXELS = 24;
const ZOOM_STEP = 1.6;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

const viewBoxOf = ({ left, top, width, height }: Bounds) => `${left} ${top} ${width} ${height}`;

/** What both boards share: the picture's frame, the camera, and all input. */
export function BoardFrame(props: FrameProps) {
  const { mode = 'thumbnail', label } = props.board;
  if (mode !== 'thumbnail') return <LiveFrame {...props} />;
  return (
    <svg
      className="board-picture board-thumbnail"
      viewBox={viewBoxOf(props.bounds)}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    >
      {props.children}
      {props.overlay}
    </svg>
  );
}

function LiveFrame({ board, bounds, cellAt, onDrag, overlay, children }: FrameProps) {
  const t = useBoardText();
  const [camera] = useState(() => new Camera());
  const isCramped = useCamera(camera, bounds);
  const latest = useRef(board);
  useLayoutEffect(() => {
    latest.current = board;
  });

  const isEditor = board.mode === 'edit';
  const gesture = isEditor
    ? paintGesture(
        () => latest.current,
        (at) => cellAt(camera.toBoard(at)),
      )
    : tapGesture(board, (drag) =>
        onDrag?.({ ...drag, from: camera.toBoard(drag.from), to: camera.toBoard(drag.to) }),
      );
  const pointers = usePointers(camera, gesture);
  const pieceKeys = usePieceKeys(camera, board);

  const cursorKey = board.cursor?.join();
  useEffect(() => {
    if (cursorKey) camera.reveal(camera.frame?.querySelector(':focus-visible .board-cursor'));
  }, [camera, cursorKey]);

  function onKeyDown(event: KeyboardEvent): void {
    (isEditor ? board : pieceKeys).onKeyDown?.(event);
    const factor = ZOOM_KEYS[event.key];
    if (!factor || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    camera.zoomBy(factor);
    camera.reveal(document.activeElement);
  }

  const surface = {
    ...(isEditor ? { role: 'application', tabIndex: 0 } : { role: 'group', ...pieceKeys }),
    ...pointers,
    'aria-label': board.label,
    onKeyDown,
    onContextMenu: (event: { preventDefault(): void }) => event.preventDefault(),
  };
  const largest = {
    maxWidth: bounds.width * LARGEST_CELL_PIXELS,
    maxHeight: bounds.height * LARGEST_CELL_PIXELS,
  };
  return (
    <div
      className={`board board-${board.mode}`}
      data-cramped={isCramped}
      ref={(frame) => {
        camera.frame = frame;
      }}
    >
      <div className="board-surface" {...surface}>
        <div
          className="board-lens"
          style={largest}
          ref={(lens) => {
            camera.lens = lens;
          }}
        >
          <svg className="board-picture" viewBox={viewBoxOf(bounds)} role="presentation">
            {children}
          </svg>
          <svg
            className="board-picture board-overlay"
            viewBox={viewBoxOf(bounds)}
            aria-hidden="true"
          >
            {overlay}
          </svg>
        </div>
      </div>
      <div className="board-zoom">
        <Button icon="minus" label={t.zoomOut} onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
        <Button icon="fit" label={t.zoomToFit} onClick={() => camera.fit()} />
        <Button icon="plus" label={t.zoomIn} onClick={() => camera.zoomBy(ZOOM_STEP)} />
      </div>
    </div>
  );
}

/** Keeps the camera in step with its frame, and says whether the cells are too small to tap. */
function useCamera(camera: Camera, { left, top, width, height }: Bounds): boolean {
  const [isCramped, setCramped] = useState(false);
  useLayoutEffect(() => {
    const frame = camera.frame as HTMLElement;
    camera.bounds = { left, top, width, height };
    camera.fit();
    const sizes = new ResizeObserver(() => {
      camera.panBy(0, 0);
      setCramped(camera.fittedCell < CRAMPED_CELL_PIXELS);
    });
    function onWheel(event: WheelEvent): void {
      if (!camera.isZoomed && !event.ctrlKey && camera.fittedCell >= CRAMPED_CELL_PIXELS) return;
      event.preventDefault();
      camera.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 400)), [
        event.clientX,
        event.clientY,
      ]);
    }
    sizes.observe(frame);
    // React's own wheel listener is passive, and could not stop the page from scrolling.
    frame.addEventListener('wheel', onWheel, { passive: false });
    return () => {
      sizes.disconnect();
      frame.removeEventListener('wheel', onWheel);
    };
  }, [camera, left, top, width, height]);
  return isCramped;
}
