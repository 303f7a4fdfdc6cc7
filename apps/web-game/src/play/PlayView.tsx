import type { Mark } from '@arrow-exodus/board';
import type { Level } from '@arrow-exodus/core';
import { type ReactNode, useEffect, useState } from 'react';
import type { HiddenMarks } from '../board/Board';
import type { GameSlot } from '../services/progress/games';
import { changeSettings, settings, useSettings } from '../services/settings/settings';
import { useStore } from '../services/storage/store';
import { Button } from '../ui/Button';
import { Screen } from '../ui/Screen';
import { Announcer } from './Announcer';
import { useReturnToBoard } from './board-focus';
import { HintDialog } from './HintDialog';
import { LevelMenu } from './LevelMenu';
import { LessonCard } from './lessons/LessonCard';
import { LevelRules } from './lessons/LevelRules';
import { variantsOf } from './lessons/lessons';
import { NoteCard } from './NoteCard';
import { PlayBoard } from './PlayBoard';
import { usePlayCheats } from './play-cheats';
import { StatusStrip } from './StatusStrip';
import { Session } from './session';
import { Toolbar, TurnButtons } from './Toolbar';
import { usePlayText } from './text';
import { useExplanation } from './use-explanation';
import { type Purse, useHints } from './use-hints';
import { useIdleTurn } from './use-idle-turn';
import { usePlayKeys } from './use-play-keys';
import { type LoggedLevel, usePlayLog } from './use-play-log';
import { type Solvability, useSolvability } from './use-solvability';
import { useWalk } from './use-walk';
import { useWin, type WinHandlers } from './use-win';
import { WinCard } from './WinCard';
import './play.css';
import './win.css';

export interface PlayViewProps extends WinHandlers {
  /** Read once: give the view a `key` to play another. */
  level: Level;
  title: string;
  subtitle?: ReactNode;
  onExit(): void;
  /** The ways on from a win. Default: one button that exits. */
  winActions?: ReactNode;
  /** Extra buttons for the level's menu. */
  menuActions?: ReactNode;
  slot?: GameSlot;
  /** Without it the game stays out of the play log. */
  loggedAs?: LoggedLevel;
  purse?: Purse;
  /** For a level known to be solvable. Without it the solver checks first. */
  solvability?: Solvability;
  routePreview?: boolean;
  earnsNothing?: boolean;
  /** What the board is a picture of. The win card then shows it whole again. */
  picture?: string;
  /** Shown by the board while there is nothing else to say. */
  lesson?: ReactNode;
}

/** The whole screen on which any level is played. */
export function PlayView(props: PlayViewProps) {
  const { title, subtitle, onExit, slot, purse } = props;
  const t = usePlayText();
  const isMuted = useSettings().sound === 'off';
  const [session] = useState(() => {
    const lives = settings.get().lives === 'unlimited' ? Number.POSITIVE_INFINITY : 3;
    return new Session(props.level, { lives, slot });
  });
  const { level } = session;
  const snapshot = useStore(session.store);
  const [dialog, setDialog] = useState<'hints' | 'menu' | 'rules'>();
  const closeDialog = () => setDialog(undefined);
  const [hiddenMarks, setHiddenMarks] = useState<HiddenMarks>();

  const isWon = snapshot.status === 'won';
  const solvability = useSolvability(level, props.solvability, isWon);
  useEffect(() => session.follow(), [session]);
  useEffect(() => {
    if (solvability?.isUnsolvable) session.stopKeeping();
  }, [session, solvability]);
  usePlayLog(session, props.loggedAs);
  const reward = useWin(session, isWon, solvability, props);
  const hints = useHints(session, snapshot, purse);
  const [explanation, walk] = useWalk(useExplanation(session, snapshot, solvability?.warning));
  const idleTurn = useIdleTurn(level, snapshot);
  const safeMarks = usePlayCheats(session, snapshot).map(
    (piece): Mark => ({ tone: 'safe', piece }),
  );

  useReturnToBoard(
    reward !== undefined || snapshot.status === 'lost' || explanation?.rewindTo !== undefined,
  );

  function openHints(): void {
    if (snapshot.status === 'stuck') void hints.ask(1);
    else if (snapshot.status === 'playing') setDialog('hints');
  }
  const toggleSound = () => changeSettings({ sound: isMuted ? 'on' : 'off' });
  // While the board looks back, undo takes back the move that it shows, not the last one made.
  const lookingBackTo = explanation?.state && explanation.rewindTo;
  const undo = lookingBackTo === undefined ? session.undo : () => session.rewindTo(lookingBackTo);
  usePlayKeys(session, { undo, openHints, toggleSound });

  const actions = (
    <>
      <Button
        variant="quiet"
        icon={isMuted ? 'mute' : 'sound'}
        label={isMuted ? t.unmute : t.mute}
        onClick={toggleSound}
      />
      <Button variant="quiet" icon="more" label={t.menu} onClick={() => setDialog('menu')} />
    </>
  );
  const shownMoves = lookingBackTo === undefined ? undefined : lookingBackTo + 1;
  const variants = variantsOf(level);
  const lesson =
    props.lesson ?? (variants.length > 0 && <LessonCard level={level} topics={variants} />);

  return (
    <Screen
      className={`play play-${level.rules}`}
      title={title}
      subtitle={subtitle}
      back={onExit}
      actions={actions}
    >
      <div className="play-table" inert={reward !== undefined}>
        <StatusStrip
          level={level}
          snapshot={snapshot}
          shownMoves={shownMoves}
          isBeforeMove={walk.step === 1}
          countsDown={props.picture !== undefined}
          isLookingAhead={walk.step > 0 && shownMoves === undefined && !explanation?.isHopeless}
          par={solvability?.par}
          onExplain={() => setDialog('rules')}
          atStake={props.earnsNothing ? undefined : session.attempt.result(solvability?.par)}
        />
        <div className="stage" data-past={explanation?.state !== undefined}>
          <PlayBoard
            session={session}
            snapshot={snapshot}
            label={t.board}
            explanation={explanation}
            marks={safeMarks}
            routePreview={props.routePreview}
            onHiddenMarks={setHiddenMarks}
          />
        </div>
        <div className="notes">
          <div data-covered={Boolean(explanation?.title)}>{lesson}</div>
          {explanation?.title && (
            <NoteCard
              session={session}
              snapshot={snapshot}
              explanation={explanation}
              walk={walk}
              onShow={hiddenMarks?.show}
              onExit={onExit}
            />
          )}
        </div>
        <div className="controls">
          {level.rules === 'dial' && (
            <TurnButtons session={session} pulse={idleTurn ?? explanation?.turn} />
          )}
          <Toolbar session={session} snapshot={snapshot} onUndo={undo} onHint={openHints} />
        </div>
      </div>
      <Announcer snapshot={snapshot} explanation={explanation} idleTurn={idleTurn} />
      {reward && (
        <WinCard session={session} par={solvability?.par} reward={reward} picture={props.picture}>
          {props.winActions ?? (
            <Button variant="primary" onClick={onExit}>
              {t.done}
            </Button>
          )}
        </WinCard>
      )}
      {dialog === 'hints' && (
        <HintDialog level={level} hints={hints} purse={purse} onClose={closeDialog} />
      )}
      {dialog === 'rules' && <LevelRules level={level} onClose={closeDialog} />}
      {dialog === 'menu' && (
        <LevelMenu level={level} title={title} onClose={closeDialog}>
          {props.menuActions}
        </LevelMenu>
      )}
    </Screen>
  );
}
