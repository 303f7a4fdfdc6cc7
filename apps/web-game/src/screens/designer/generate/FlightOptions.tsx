import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { useStore } from '../../../services/storage/store';
import { Choice } from '../../../ui/Choice';
import type { Draft } from '../draft/draft';
import { plainMechanicsOf } from '../draft/requested-options';
import { Tick } from '../parts/Tick';
import { requested, setRequested } from '../storage/requested-options';
import { OptionSlider } from './OptionSlider';
import { useOptionText } from './option-text';

/** What "harder" means, and which mechanics to use, for every job on a flight board. */
export function FlightOptions({ draft }: { draft: Draft }) {
  const t = useOptionText();
  const options = useStore(requested);
  const { aim, mechanics } = options;
  const tick = (ticked: Mechanic, isOn: boolean) =>
    setRequested({
      mechanics: MECHANICS.filter((each) => (each === ticked ? isOn : mechanics.includes(each))),
    });
  return (
    <section className="designer-section flight-options">
      <Choice
        label={t.aim}
        value={aim}
        options={t.aims}
        onChange={(next) => setRequested({ aim: next })}
      />
      <p className="soft">{t.aimNotes[aim]}</p>
      {aim === 'reasonerWin' && (
        <OptionSlider option="reasonSize" label={t.sees} write={t.reasonSize} />
      )}
      <details>
        <summary>{t.mechanicsChosen(mechanics.map((each) => t.mechanics[each]))}</summary>
        <p className="soft">{t.mechanicsNote}</p>
        <div className="mechanic-ticks">
          {MECHANICS.map((each) => (
            <Tick
              key={each}
              words={[t.mechanics[each]]}
              checked={mechanics.includes(each)}
              onChange={(isOn) => tick(each, isOn)}
            />
          ))}
        </div>
      </details>
      {plainMechanicsOf(draft, options) && <p className="soft">{t.plainFile}</p>}
    </section>
  );
}
