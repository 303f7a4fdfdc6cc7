import { useState } from 'react';
import { Thumbnail } from '../../board/Thumbnail';
import type { Topic } from '../../services/levels/campaigns';
import { Button } from '../../ui/Button';
import { EMBLEMS } from './lessons';
import { useLessonText } from './text';
import './lesson.css';

/** What is new in a level, one mechanic at a time. */
export function LessonCard({ topics }: { topics: readonly Topic[] }) {
  const t = useLessonText();
  const [index, setIndex] = useState(0);
  const topic = topics[index];
  const [name, rule] = t.lessons[topic];
  return (
    <div className="note lesson">
      <span className="lesson-emblem">
        <Thumbnail level={EMBLEMS[topic]} />
      </span>
      <p aria-live="polite">
        <strong>
          {name}{' '}
          {topics.length > 1 && <small className="soft">{`${index + 1}/${topics.length}`}</small>}
        </strong>{' '}
        {rule}
      </p>
      {topics.length > 1 && (
        <Button
          variant="quiet"
          icon="forward"
          label={t.next(index + 1, topics.length)}
          onClick={() => setIndex((index + 1) % topics.length)}
        />
      )}
    </div>
  );
}
