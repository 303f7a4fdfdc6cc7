import { describeTile, type Words } from '@arrow-exodus/board';
import { DIRECTIONS } from '@arrow-exodus/core';
import { useBoardText } from '../../../board/text';
import type { Rules } from '../../../services/levels/campaigns';
import { Button } from '../../../ui/Button';
import { rulesOf, type Sketch } from '../draft/draft';
import { DRAFT_FIELD } from '../parts/use-hotkeys';
import {
  type Brush,
  changeBrush,
  countOf,
  HIGHEST_COUNT,
  keysFor,
  type Tool,
  takesKey,
  turnBrush,
} from './brush';
import { Counter } from './Counter';
import { ToolIcon } from './ToolIcon';
import { useDrawText } from './text';
import { signOf } from './tile-strokes';

const TURNING: readonly Tool[] = [
  'arrow',
  'spinner',
  'stepper',
  'slider',
  'twin',
  'mirror',
  'deflector',
  'oneUse',
  'piece',
  'needle',
];

function describeHeading(t: Words, rules: Rules, { tool, heading }: Brush): string {
  if (rules === 'dial') return t.needles[heading];
  return tool === 'mirror' ? describeTile(signOf(tool, heading), t) : t.points(DIRECTIONS[heading]);
}

/** The tool in hand: how to use it, and its settings. */
export function BrushBar({ sketch, brush }: { sketch: Sketch; brush: Brush }) {
  const rules = rulesOf(sketch);
  const t = useDrawText();
  const heading = describeHeading(useBoardText(), rules, brush);
  const [name, tip] = t.tools[brush.tool];
  const field = countOf(brush.tool);
  return (
    <div className="brush-bar">
      <p role="status">
        <b>{name}</b> <span className="soft">{tip}</span>
      </p>
      {field && (
        <Counter
          label={t[field]}
          value={brush[field]}
          least={1}
          most={HIGHEST_COUNT}
          onChange={(value) => changeBrush(rules, { [field]: value })}
        />
      )}
      {takesKey(brush.tool) && (
        <select
          className="field brush-key"
          {...DRAFT_FIELD}
          aria-label={t.key}
          value={brush.key}
          onChange={({ target }) => changeBrush(rules, { key: target.value })}
        >
          {keysFor(sketch, brush).map((key) => (
            <option key={key} value={key}>
              {t.keyName(key)}
            </option>
          ))}
        </select>
      )}
      {TURNING.includes(brush.tool) && (
        <Button
          className="brush-turn"
          icon="turnRight"
          label={t.turnBrush(heading)}
          aria-keyshortcuts="R"
          onClick={() => turnBrush(rules)}
        >
          <ToolIcon brush={rules === 'dial' ? { ...brush, tool: 'needle' } : brush} />
          <kbd>R</kbd>
        </Button>
      )}
    </div>
  );
}
