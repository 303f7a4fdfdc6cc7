import { Button } from '../../../ui/Button';
import { blankDraft } from '../draft/draft';
import { openDialog, takeUp } from './dialogs';
import { useDesignerText } from './text';

/** The four ways to start on another level. */
export function NewLevelButtons() {
  const t = useDesignerText();
  return (
    <div className="new-level-buttons">
      <Button icon="dart" onClick={() => takeUp(blankDraft('flight'))}>
        {t.newFlight}
      </Button>
      <Button icon="hexagon" onClick={() => takeUp(blankDraft('dial'))}>
        {t.newDial}
      </Button>
      <Button icon="star" onClick={() => openDialog({ kind: 'campaign' })}>
        {t.campaign}
      </Button>
      <Button icon="upload" onClick={() => openDialog({ kind: 'import' })}>
        {t.import}
      </Button>
    </div>
  );
}
