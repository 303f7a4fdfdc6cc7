import type { Level } from '@arrow-exodus/core';
import { useEffect, useState } from 'react';
import { Thumbnail } from '../../board/Thumbnail';
import type { Topic } from '../../services/levels/campaigns';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useLook } from '../look';
import { EMBLEMS } from './lessons';
import { useLessonText } from './text';
import './lesson.css';

interface LessonCardProps {
  level: Level;
  topics: readonly Topic[];
  /** Hears of each topic as its card comes up. */
  onShow?(topic: Topic): void;
}

/** What is new in a level, one mechanic at a time. */
export function LessonCard({ level, topics, onShow }: LessonCardProps) {
  const t = useLessonText();
  const look = useLook(level);
  const [index, setIndex] = useState(0);
  const topic = topics[index];
  const [name, rule] = t.lessons[topic];
  const emblem = EMBLEMS[topic];
  useEffect(() => onShow?.(topic), [topic, onShow]);
  return (
    <div className="note lesson">
      <span className="lesson-emblem">
        {typeof emblem === 'string' ? (
          <Icon name={emblem} />
        ) : (
          <Thumbnail level={emblem} look={look} />
        )}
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
