import type { Level } from '@arrow-exodus/core';
import { Dialog } from '../../ui/Dialog';
import { LessonCard } from './LessonCard';
import { topicsOf } from './lessons';
import { useLessonText } from './text';

/** Every rule that a level uses, without leaving it. */
export function LevelRules({ level, onClose }: { level: Level; onClose(): void }) {
  return (
    <Dialog title={useLessonText().levelRules} onClose={onClose}>
      {topicsOf(level).map((topic) => (
        <LessonCard key={topic} level={level} topics={[topic]} />
      ))}
    </Dialog>
  );
}
