import type { Rules } from '../../../services/levels/campaigns';
import { type Brush, HOTKEYS, SHELVES, type Shelf, type Tool } from './brush';
import { ToolIcon } from './ToolIcon';
import { useDrawText } from './text';

export function Palette({
  rules,
  brush,
  isWide,
  onPick,
}: {
  rules: Rules;
  brush: Brush;
  isWide: boolean;
  onPick(tool: Tool): void;
}) {
  const t = useDrawText();
  return (
    <div className="palette" role="radiogroup" aria-label={t.palette}>
      {Object.entries(SHELVES[rules]).map(([shelf, tools]) => (
        <div key={shelf} className="shelf">
          <span className="shelf-name soft" aria-hidden="true">
            {t.shelves[shelf as Shelf]}
          </span>
          {tools.map((tool) => (
            <label key={tool} className="tool" title={`${t.tools[tool][0]} (${HOTKEYS[tool]})`}>
              <input
                type="radio"
                name="tool"
                checked={tool === brush.tool}
                aria-label={t.tools[tool][0]}
                aria-keyshortcuts={HOTKEYS[tool]}
                onChange={() => onPick(tool)}
              />
              <ToolIcon brush={{ ...brush, tool }} />
              <span className="tool-name" aria-hidden="true">
                {(!isWide && t.shortNames[tool]) || t.tools[tool][0]}
              </span>
              <span className="tool-key" aria-hidden="true">
                {HOTKEYS[tool]}
              </span>
            </label>
          ))}
        </div>
      ))}
    </div>
  );
}
