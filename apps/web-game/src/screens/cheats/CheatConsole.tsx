import { useState } from 'react';
import { playCheats } from '../../play/play-cheats';
import { addressOf, type Entry, entriesOf, findEntry } from '../../services/levels/campaigns';
import { loadSet, SETS } from '../../services/levels/sets';
import { navigate } from '../../services/navigation';
import { stardustOf } from '../../services/progress/economy';
import { changeSave, useSave } from '../../services/progress/save';
import { useStore } from '../../services/storage/store';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Stardust } from '../../ui/Stardust';
import { toast } from '../../ui/toast';
import { useCampaignText } from '../campaign/text';
import { useCheatText } from './text';

const STARDUST_GIFT = 100;

/** Reads `3-7`, `dial 2 1`, `M1-4`, or a level's number in its set such as `31`. */
async function entryNamed(text: string): Promise<Entry | undefined> {
  const initial = text.normalize('NFKC').trim().toLowerCase()[0];
  const set =
    SETS.find((each) => [each[0], useCampaignText.zh.names[each][0]].includes(initial)) ?? 'flight';
  const campaign = await loadSet(set);
  const numbers = (text.normalize('NFKC').match(/\d+/g) ?? []).map(Number);
  return numbers.length === 1
    ? entriesOf(campaign)[numbers[0] - 1]
    : findEntry(campaign, `/${set}/${numbers.join('-')}`);
}

export default function CheatConsole({ onClose }: { onClose(): void }) {
  const t = useCheatText();
  const save = useSave();
  const play = useStore(playCheats);
  const [isUnknown, setUnknown] = useState(false);

  async function goTo(form: FormData): Promise<void> {
    const entry = await entryNamed(String(form.get('level')));
    setUnknown(!entry);
    if (!entry) return;
    navigate(`#${addressOf(entry)}`);
    onClose();
  }

  function toggleSafeMoves(): void {
    play?.toggleSafeMoves();
    onClose();
  }

  async function playSolution(): Promise<void> {
    onClose();
    if (!(await play?.playSolution().catch(() => false))) toast(t.noSolution);
  }

  return (
    <Dialog title={t.title} onClose={onClose} className="menu">
      <form className="inline-form" action={goTo}>
        <input
          className="field"
          name="level"
          data-autofocus
          autoComplete="off"
          aria-label={t.goTo}
          placeholder={t.example}
        />
        <Button type="submit">{t.go}</Button>
      </form>
      {isUnknown && (
        <p role="alert" className="tone-danger">
          {t.noSuchLevel}
        </p>
      )}
      <Button
        icon="lock"
        aria-pressed={save.cheats.unlocked}
        onClick={() =>
          changeSave(({ cheats }) => ({ cheats: { ...cheats, unlocked: !cheats.unlocked } }))
        }
      >
        {t.unlock}
      </Button>
      <Button
        icon="plus"
        onClick={() =>
          changeSave(({ cheats }) => ({
            cheats: { ...cheats, stardust: cheats.stardust + STARDUST_GIFT },
          }))
        }
      >
        {t.addStardust(STARDUST_GIFT)} <Stardust amount={stardustOf(save)} />
      </Button>
      <Button
        icon="eye"
        disabled={!play}
        aria-pressed={play?.showsSafeMoves ?? false}
        onClick={toggleSafeMoves}
      >
        {t.showSafe}
      </Button>
      <Button icon="play" disabled={!play} onClick={playSolution}>
        {t.playSolution}
      </Button>
      <p className="soft">{t.noRecord}</p>
    </Dialog>
  );
}
