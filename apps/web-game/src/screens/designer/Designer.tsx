import { useEffect, useRef, useState } from 'react';
import { tryDecode } from '../../services/levels/try-decode';
import { navigate, useHash } from '../../services/navigation';
import { useStore } from '../../services/storage/store';
import { toast } from '../../ui/toast';
import { useCheck } from './check/use-check';
import { draftFromFile, draftOf, fitsDesigner } from './draft/draft';
import { readReportLink } from './draft/report-link';
import { useGenerator } from './generate/use-generator';
import { saveDraft } from './library/save-draft';
import { closeDialog, openDialog, takeUp } from './parts/dialogs';
import { designerText, useDesignerText } from './parts/text';
import { useHotkeys } from './parts/use-hotkeys';
import { desk } from './storage/desk';
import type { Tab } from './Tabs';
import { TestPlay } from './TestPlay';
import { Workbench } from './Workbench';

const DRAW = '/designer';
const PLAY = '/designer/play';
/** Followed by a share code. */
const COPY = '/designer/copy/';
/** Followed by a level and its place in a file, as the command's report packs them. */
const EDIT = '/designer/edit/';

const returnToDrawing = () => navigate(`#${DRAW}`, { replace: true });

function openCopy(code: string): void {
  const { level } = tryDecode(code);
  // The import dialog says what is wrong with a code.
  if (level && fitsDesigner(level)) takeUp(draftOf(level));
  else openDialog({ kind: 'import', input: code });
}

async function openFromReport(packed: string): Promise<void> {
  const { level, place } = (await readReportLink(packed)) ?? {};
  if (!level || !place) toast(designerText().badLink);
  else if (!fitsDesigner(level)) toast(designerText().tooLarge);
  else takeUp(draftFromFile(level, place));
}

/** The level designer. Test play has an address of its own, so the back button returns from it. */
export default function Designer() {
  const t = useDesignerText();
  const hash = useHash();
  const { draft } = useStore(desk);
  const check = useCheck(draft.sketch);
  // It lives here so that a job and its offers outlast a test play.
  const generator = useGenerator(draft);
  const [tab, setTab] = useState<Tab>('draw');
  const isPlaying = hash === PLAY && check.isValid;
  const cameFromDrawing = useRef(false);

  useEffect(() => {
    if (hash.startsWith(COPY)) openCopy(hash.slice(COPY.length));
    if (hash.startsWith(EDIT)) void openFromReport(hash.slice(EDIT.length));
    if (hash !== DRAW && !isPlaying) returnToDrawing();
    if (!isPlaying) cameFromDrawing.current = false;
  }, [hash, isPlaying]);

  function play(): void {
    if (!check.isValid) {
      setTab('check');
      toast(t.cannotPlay);
      return;
    }
    cameFromDrawing.current = true;
    navigate(`#${PLAY}`);
  }

  function stopPlaying(): void {
    if (cameFromDrawing.current) history.back();
    else returnToDrawing();
    cameFromDrawing.current = false;
  }

  function verify(): void {
    if (isPlaying) stopPlaying();
    closeDialog();
    setTab('check');
    check.verify();
  }

  function save(): void {
    // A question is put over the drawing, not the game.
    if (!saveDraft() && isPlaying) stopPlaying();
  }

  useHotkeys({ f5: verify, f6: isPlaying ? stopPlaying : play, 'ctrl+s': save });

  if (isPlaying) return <TestPlay draft={draft} onExit={stopPlaying} />;
  return (
    <Workbench
      draft={draft}
      check={check}
      generator={generator}
      tab={tab}
      onTab={setTab}
      onVerify={verify}
      onPlay={play}
    />
  );
}
