import { focusBoard } from '../../board/Board';
import { useStore } from '../../services/storage/store';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { CheckPanel } from './check/CheckPanel';
import { Replay } from './check/Replay';
import { StatusLine } from './check/StatusLine';
import type { Check } from './check/use-check';
import { DesignerDialogs } from './DesignerDialogs';
import { type Draft, rulesOf } from './draft/draft';
import { BoardPanel } from './draw/BoardPanel';
import { BrushBar } from './draw/BrushBar';
import {
  brushes,
  changeBrush,
  HOTKEYS,
  nudgeBrush,
  type Tool,
  toolsFor,
  turnBrush,
} from './draw/brush';
import { Canvas } from './draw/Canvas';
import { Palette } from './draw/Palette';
import { GeneratePanel } from './generate/GeneratePanel';
import { OfferPreview } from './generate/OfferPreview';
import type { Generator } from './generate/use-generator';
import { NameField } from './NameField';
import { openDialog } from './parts/dialogs';
import { useExhibit } from './parts/exhibit';
import { useDesignerText } from './parts/text';
import { useHotkeys } from './parts/use-hotkeys';
import { SharePanel } from './share/SharePanel';
import { useImportGestures } from './share/use-import-gestures';
import { desk } from './storage/desk';
import { type Tab, Tabs } from './Tabs';
import { TopActions } from './TopActions';
import { useIsWide } from './use-is-wide';
import './designer.css';
import './panel.css';

interface WorkbenchProps {
  draft: Draft;
  check: Check;
  generator: Generator;
  tab: Tab;
  onTab(tab: Tab): void;
  onVerify(): void;
  onPlay(): void;
}

const WIDE_TABS: readonly Tab[] = ['check', 'board', 'generate', 'share'];
const NARROW_TABS: readonly Tab[] = ['draw', ...WIDE_TABS];

/** The designer's screen: the board, and round it the palette, the verdict and the side panel. */
export function Workbench({
  draft,
  check,
  generator,
  tab,
  onTab,
  onVerify,
  onPlay,
}: WorkbenchProps) {
  const t = useDesignerText();
  const { sketch } = draft;
  const rules = rulesOf(sketch);
  const brush = useStore(brushes)[rules];
  const { exhibit, key, show } = useExhibit(sketch);
  const isWide = useIsWide();
  const tabs = isWide ? WIDE_TABS : NARROW_TABS;
  const page = tabs.includes(tab) ? tab : tabs[0];
  const closeExhibit = () => show(undefined);

  function pick(tool: Tool): void {
    closeExhibit();
    changeBrush(rules, { tool });
  }

  function turnTo(next: Tab): void {
    closeExhibit();
    onTab(next);
  }

  /** On a phone, only the Draw page leaves the board room to be drawn on. */
  function pickToDraw(tool: Tool): void {
    pick(tool);
    if (!isWide) onTab('draw');
  }

  useImportGestures();
  useHotkeys({
    ...Object.fromEntries(
      toolsFor(rules).map((tool) => [HOTKEYS[tool].toLowerCase(), () => pick(tool)]),
    ),
    r: () => turnBrush(rules),
    b: focusBoard,
    '[': () => nudgeBrush(sketch, -1),
    ']': () => nudgeBrush(sketch, 1),
    '?': () => openDialog({ kind: 'keys' }),
    escape: closeExhibit,
    'ctrl+z': desk.undo,
    'ctrl+y': desk.redo,
    'ctrl+shift+z': desk.redo,
    'ctrl+shift+s': () => openDialog({ kind: 'save-as' }),
    'ctrl+o': () => openDialog({ kind: 'library' }),
  });

  const tools = (
    <>
      <Palette rules={rules} brush={brush} isWide={isWide} onPick={pick} />
      <BrushBar sketch={sketch} brush={brush} />
    </>
  );

  return (
    <Screen
      className={`designer ${isWide ? 'is-wide' : 'is-narrow'}`}
      title={t.title}
      subtitle={<NameField draft={draft} />}
      actions={<TopActions isWide={isWide} />}
    >
      <div className="workbench" data-page={page}>
        {isWide && tools}
        {exhibit?.kind === 'offer' && <OfferPreview offer={exhibit.offer} onClose={closeExhibit} />}
        {exhibit && 'moves' in exhibit && (
          <Replay key={key} sketch={sketch} {...exhibit} onClose={closeExhibit} />
        )}
        {(!exhibit || exhibit.kind === 'cells') && (
          <>
            <Canvas draft={draft} brush={brush} check={check} pointedAt={exhibit?.cells ?? []} />
            <div className="designer-bar">
              <StatusLine check={check} />
              <Button label={t.verify} aria-keyshortcuts="F5" onClick={onVerify}>
                {t.verify} <kbd>F5</kbd>
              </Button>
              <Button
                variant="primary"
                icon="play"
                label={t.play}
                aria-keyshortcuts="F6"
                onClick={onPlay}
              >
                {t.play} <kbd>F6</kbd>
              </Button>
            </div>
          </>
        )}
        <Tabs tabs={tabs} current={page} onChange={turnTo}>
          {page === 'draw' && tools}
          {page === 'check' && <CheckPanel sketch={sketch} check={check} show={show} />}
          {page === 'board' && <BoardPanel sketch={sketch} />}
          {page === 'generate' && (
            <GeneratePanel
              draft={draft}
              generator={generator}
              exhibit={exhibit}
              show={show}
              onPick={pickToDraw}
            />
          )}
          {page === 'share' && <SharePanel draft={draft} check={check} />}
        </Tabs>
      </div>
      <DesignerDialogs draft={draft} />
    </Screen>
  );
}
