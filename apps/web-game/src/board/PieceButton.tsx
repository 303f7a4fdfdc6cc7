/** The part of an arrow or piece that focus and screen readers land on. The frame handles input. */
export function PieceButton({ label, round = false }: { label: string; round?: boolean }) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
    <rect
      className="piece-button"
      role="button"
      tabIndex={-1}
      aria-label={label}
      x={-0.5}
      y={-0.5}
      width={1}
      height={1}
      rx={round ? 0.5 : 0.2}
    />
  );
}
