import { VARIANTS } from '@arrow-exodus/core';
import { Button } from '../../../ui/Button';
import { LONGEST_RADIUS, LONGEST_SIDE, rulesOf, type Sketch } from '../draft/draft';
import { NewLevelButtons } from '../parts/NewLevelButtons';
import { Section } from '../parts/Section';
import { Tick } from '../parts/Tick';
import { useDesignerText } from '../parts/text';
import { desk } from '../storage/desk';
import { Counter } from './Counter';
import { emptied, flipped, resized, rotated, sealed, withRadius, withVariant } from './reshape';
import { useDrawText } from './text';

const RIM_ICON = { path: 'M3 3h18v18H3zM8 8h8v8H8z' };
const FLIP_ICON = { path: 'M12 3v18M8 7v10H3zM16 7v10h5z' };
const SIDE = { least: 2, most: LONGEST_SIDE };

/** Edits to the board as a whole. */
export function BoardPanel({ sketch }: { sketch: Sketch }) {
  const t = useDrawText();
  const { startAgain } = useDesignerText();
  const rules = rulesOf(sketch);
  return (
    <>
      <Section title={t.size}>
        <div className="counters">
          <Size sketch={sketch} />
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
          <Button icon={FLIP_ICON} onClick={() => desk.edit(flipped)}>
            {t.flip}
          </Button>
          <Button icon="trash" onClick={() => desk.edit(emptied)}>
            {t.empty[rules]}
          </Button>
        </div>
        {rules === 'flight' && <p className="soft">{t.sealNote}</p>}
        {sketch.rules !== 'dial' && sketch.arrows.some(({ spin }) => spin) && (
          <p className="soft">{t.flipNote}</p>
        )}
      </Section>
      {sketch.rules !== 'dial' && (
        <Section title={t.variantsTitle}>
          {VARIANTS.map((name) => (
            <Tick
              key={name}
              words={t.variants[name]}
              checked={sketch.variant?.[name] === true}
              onChange={(isOn) => desk.edit((draft) => withVariant(draft, { [name]: isOn }))}
            />
          ))}
        </Section>
      )}
      <Section title={startAgain}>
        <NewLevelButtons />
      </Section>
    </>
  );
}

function Size({ sketch }: { sketch: Sketch }) {
  const t = useDrawText();
  if (sketch.rules === 'dial') {
    const setRadius = (radius: number) => desk.edit((draft) => withRadius(draft, radius));
    return (
      <Counter
        label={t.radius}
        value={sketch.radius}
        least={1}
        most={LONGEST_RADIUS}
        onChange={setRadius}
      />
    );
  }
  const [width, height] = [sketch.terrain[0].length, sketch.terrain.length];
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
