import { MECHANICS, type Mechanic } from '@arrow-exodus/core';
import { useStore } from '../../../services/storage/store';
import { Choice } from '../../../ui/Choice';
import { Tick } from '../parts/Tick';
import { wishes, wishFor } from '../storage/wishes';
import { WishSlider } from './WishSlider';
import { useWishText } from './wish-text';

/** What "harder" means, and which mechanics to use, for every job on a flight board. */
export function FlightWishes() {
  const t = useWishText();
  const { aim, mechanics } = useStore(wishes);
  const tick = (ticked: Mechanic, isOn: boolean) =>
    wishFor({
      mechanics: MECHANICS.filter((each) => (each === ticked ? isOn : mechanics.includes(each))),
    });
  return (
    <section className="designer-section flight-wishes">
      <Choice
        label={t.aim}
        value={aim}
        options={t.aims}
        onChange={(next) => wishFor({ aim: next })}
      />
      <p className="soft">{t.aimNotes[aim]}</p>
      {aim === 'reasonerWin' && (
        <WishSlider wish="reasonSize" label={t.sees} write={t.reasonSize} />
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
    </section>
  );
}
