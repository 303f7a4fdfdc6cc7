import { parseGrid } from '@arrow-exodus/codec';
import { useState } from 'react';
import { explainNote } from '../../play/explain-note';
import { useLessonText } from '../../play/lessons/text';
import { PlayBoard } from '../../play/PlayBoard';
import { Session } from '../../play/session';
import { usePlayText } from '../../play/text';
import { goBack } from '../../services/navigation';
import { useLanguage } from '../../services/settings/language';
import { useStore } from '../../services/storage/store';
import { Button } from '../../ui/Button';
import { Screen } from '../../ui/Screen';
import { EXAMPLES, type ExampleTopic } from './examples';
import { useRulesText } from './text';
import './rules.css';

export default function RulesPage() {
  const t = useRulesText();
  const { lessons } = useLessonText();
  const prose = [lessons.beat, lessons.par, ...t.sections];
  return (
    <Screen className="rules" title={t.title} subtitle={t.subtitle} back={goBack}>
      <div className="column">
        {(Object.keys(EXAMPLES) as ExampleTopic[]).map((topic) => (
          <Example key={topic} topic={topic} />
        ))}
        <section className="card stack">
          <h2>{t.keyboard}</h2>
          <dl className="rules-keys">
            {t.keys.map(([keys, effect]) => (
              <div key={keys}>
                <dt>{effect}</dt>
                <dd>
                  {[...keys.split(' ').entries()].map(([index, key]) => (
                    <kbd key={index}>{key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
        <section className="card stack rules-prose">
          {prose.map(([heading, text]) => (
            <div key={heading}>
              <h2>{heading}</h2>
              <p>{text}</p>
            </div>
          ))}
        </section>
      </div>
    </Screen>
  );
}

function Example({ topic }: { topic: ExampleTopic }) {
  const t = useRulesText();
  const play = usePlayText();
  const [name, rule] = useLessonText().lessons[topic];
  const [session] = useState(
    () => new Session(parseGrid(EXAMPLES[topic]), { lives: Number.POSITIVE_INFINITY }),
  );
  const snapshot = useStore(session.store);
  const explanation = explainNote(snapshot.note, session.level, snapshot.moves, useLanguage());
  const ending = { won: t.cleared, stuck: t.stuck, lost: undefined, playing: undefined }[
    snapshot.status
  ];
  return (
    <section className="card rules-example">
      <div className="rules-example-head">
        <h2>{name}</h2>
        {topic === 'dial' && (
          <>
            <Button icon="turnLeft" label={play.turn.left} onClick={() => session.tap('left')} />
            <Button icon="turnRight" label={play.turn.right} onClick={() => session.tap('right')} />
          </>
        )}
        <Button variant="quiet" icon="restart" label={t.reset(name)} onClick={session.restart} />
      </div>
      <div className="rules-board">
        <PlayBoard
          session={session}
          snapshot={snapshot}
          label={t.example(name)}
          explanation={explanation}
          routePreview
        />
      </div>
      <p>{rule}</p>
      <p
        className={`rules-outcome tone-${snapshot.status === 'won' ? 'safe' : 'danger'}`}
        role="status"
      >
        {ending ?? explanation?.body}
      </p>
    </section>
  );
}
