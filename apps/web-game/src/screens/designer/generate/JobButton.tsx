import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from '../../../ui/Button';
import { ProgressBar } from '../../../ui/ProgressBar';
import { useUiText } from '../../../ui/text';
import { desk } from '../storage/desk';
import type { Job } from '../worker/designer.worker';
import { describeEnding, useEndingText } from './ending-text';
import { useGenerateText } from './text';
import type { Generator } from './use-generator';

interface JobButtonProps {
  job: Job;
  label: string;
  note?: string;
  generator: Generator;
  children?: ReactNode;
}

/** Starts a job, becomes its Cancel button while it runs, and says how it ended. */
export function JobButton({ job, label, note, generator, children }: JobButtonProps) {
  const t = useGenerateText();
  const endingText = useEndingText();
  const ui = useUiText();
  const ref = useRef<HTMLDivElement>(null);
  const isMine = generator.job === job;
  const progress = isMine ? generator.progress : undefined;
  const ending = isMine ? generator.ending : undefined;

  // On a phone the answer would otherwise land below the fold.
  useEffect(() => {
    if (ending)
      ref.current?.scrollIntoView({ block: ending.kind === 'offers' ? 'start' : 'nearest' });
  }, [ending]);

  return (
    <div className="job" ref={ref}>
      <div className="job-buttons">
        <Button
          variant={job === 'harden' && !progress ? 'primary' : 'plain'}
          icon={progress ? 'close' : 'dust'}
          disabled={!isMine && generator.progress !== undefined}
          data-cancels={progress !== undefined}
          onClick={progress ? generator.cancel : () => generator.start(job)}
        >
          {progress ? ui.cancel : label}
        </Button>
        {isMine && generator.canUndo && <Button icon="undo" label={t.undo} onClick={desk.undo} />}
        {children}
      </div>
      {progress && <ProgressBar label={t.working[job]} value={Math.max(0.03, progress.spent)} />}
      <p role="status" className={ending ? undefined : 'soft'}>
        {progress ? t.working[job] : ending ? describeEnding(ending, endingText) : note}
      </p>
    </div>
  );
}
