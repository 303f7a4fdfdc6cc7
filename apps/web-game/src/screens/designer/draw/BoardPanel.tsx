import { Button } from '../../../ui/Button';
import { desk } from '../draft/desk';
import { type Board, LONGEST_RADIUS, LONGEST_SIDE, rulesOf } from '../draft/draft';
import { NewLevelButtons } from '../NewLevelButtons';
import { Section } from '../Section';
import { useDesignerText } from '../text';
import { Counter } from './Counter';
import { emptied, resized, rotated, sealed, withRadius } from './reshape';
import { useDrawText } from './text';

const RIM_ICON = { path: 'M3 3h18v18H3zM8 8h8v8H8z' };
const SIDE = { least: 2, most: LONGEST_SIDE };

/** Edits to the board as a whole. */
export function BoardPanel({ board }: { board: Board }) {
  const t = useDrawText();
  const { startAgain } = useDesignerText();
  const rules = rulesOf(board);
  return (
    <>
      <Section title={t.size}>
        <div className="counters">
          <Size board={board} />
        </div>
      </Section>
      <Section title={t.wholeBoard}>
        <div className="button-row">
          {rules === 'flight' && (
            <Button icon={RIM_ICON} onClick={() => desk.edit(sealed)}>
              {t.seal}
            </Button>
          )}
          <Button icon="turnRight" onClick={() => desk.edit(rotated)}>
            {t.rotate}
          </Button>
          <Button icon="trash" onClick={() => desk.edit(emptied)}>
            {t.empty[rules]}
          </Button>
        </div>
        {rules === 'flight' && <p className="soft">{t.sealNote}</p>}
      </Section>
      <Section title={startAgain}>
        <NewLevelButtons />
      </Section>
    </>
  );
}

function Size({ board }: { board: Board }) {
  const t = useDrawText();
  if (board.rules === 'dial') {
    const setRadius = (radius: number) => desk.edit((draft) => withRadius(draft, radius));
    return (
      <Counter
        label={t.radius}
        value={board.radius}
        least={1}
        most={LONGEST_RADIUS}
        onChange={setRadius}
      />
    );
  }
  const [width, height] = [board.terrain[0].length, board.terrain.length];
  const resize = (across: number, down: number) =>
    desk.edit((draft) => resized(draft, across, down));
  return (
    <>
      <Counter
        label={t.width}
        value={width}
        {...SIDE}
        onChange={(value) => resize(value, height)}
      />
      <Counter
        label={t.height}
        value={height}
        {...SIDE}
        onChange={(value) => resize(width, value)}
      />
    </>
  );
}
