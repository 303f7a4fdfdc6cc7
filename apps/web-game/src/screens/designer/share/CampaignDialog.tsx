import { useState } from 'react';
import { CAMPAIGNS } from '../../../services/levels/by-rules';
import type { Rules } from '../../../services/levels/campaigns';
import { levelOf } from '../../../services/levels/campaigns';
import { useLanguage } from '../../../services/settings/language';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { draftOf } from '../draft/draft';
import { closeDialog, takeUp } from '../parts/dialogs';
import { useDesignerText } from '../parts/text';
import { Gallery } from './Gallery';
import { useShareText } from './text';

/** Any campaign level, locked or not, to open as a copy. */
export function CampaignDialog({ firstRules }: { firstRules: Rules }) {
  const t = useShareText();
  const title = useDesignerText().campaign;
  const language = useLanguage();
  const [{ rules, chapter }, setPage] = useState({ rules: firstRules, chapter: 0 });
  const entries = CAMPAIGNS[rules][chapter].levels;
  const levels = entries.map(levelOf);
  return (
    <Dialog title={title} className="designer-dialog" onClose={closeDialog}>
      <div className="campaign-filter">
        <Choice
          label={t.rules}
          value={rules}
          options={t.ruleSets}
          onChange={(next) => setPage({ rules: next, chapter: 0 })}
        />
        <select
          className="field"
          aria-label={t.chapter}
          value={chapter}
          onChange={(event) => setPage({ rules, chapter: Number(event.target.value) })}
        >
          {CAMPAIGNS[rules].map(({ number, name }, index) => (
            <option key={number} value={index}>
              {number} · {name[language]}
            </option>
          ))}
        </select>
      </div>
      <Gallery
        levels={levels}
        captionOf={(index) => entries[index].name}
        onChoose={(index) =>
          takeUp({ ...draftOf(levels[index]), name: t.copyOf(entries[index].name) })
        }
      />
    </Dialog>
  );
}
