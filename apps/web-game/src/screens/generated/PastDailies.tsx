import { useState } from 'react';
import { useSave } from '../../services/progress/save';
import { useToday } from '../../services/today';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Screen } from '../../ui/Screen';
import { Stars } from '../../ui/Stars';
import { useUiText } from '../../ui/text';
import { useGeneratedText } from './text';
import './generated.css';

/** Every date, as YYYY-MM-DD, of the month that is `back` months before that of `today`. */
function datesOfMonth(today: string, back: number): string[] {
  const [year, month] = today.split('-').map(Number);
  const length = new Date(Date.UTC(year, month - back, 0)).getUTCDate();
  return Array.from({ length }, (_, day) =>
    new Date(Date.UTC(year, month - back - 1, day + 1)).toISOString().slice(0, 10),
  );
}

/** A calendar of daily puzzles. Its weeks start on Monday, as their difficulty does. */
export default function PastDailies() {
  const t = useGeneratedText();
  const ui = useUiText();
  const today = useToday();
  const { dailyStars, games } = useSave();
  const [back, setBack] = useState(0);
  const dates = datesOfMonth(today, back);

  function day(date: string) {
    const number = Number(date.slice(-2));
    const style = number === 1 ? { gridColumnStart: new Date(date).getUTCDay() || 7 } : undefined;
    if (date > today) {
      return (
        <span key={date} className="day soft" style={style} aria-hidden="true">
          {number}
        </span>
      );
    }
    const stars = dailyStars[date] ?? 0;
    const isBegun = games.some(({ address }) => address === `/daily/${date}`);
    return (
      <a
        key={date}
        className="day tile"
        style={style}
        href={`#/daily/${date}`}
        aria-label={[t.date(date), stars && ui.stars(stars), isBegun && t.begun]
          .filter(Boolean)
          .join(', ')}
        aria-current={date === today ? 'date' : undefined}
      >
        {number}
        {stars > 0 ? <Stars count={stars} /> : isBegun && <Icon name="play" filled />}
      </a>
    );
  }

  return (
    <Screen title={t.pastDailies} subtitle={t.pastMotto}>
      <div className="column">
        <div className="month-head">
          <Button icon="back" label={t.earlierMonth} onClick={() => setBack(back + 1)} />
          <h2 aria-live="polite">{t.month(dates[0])}</h2>
          <Button
            icon="forward"
            label={t.laterMonth}
            aria-disabled={back === 0}
            onClick={() => setBack(Math.max(0, back - 1))}
          />
        </div>
        <div className="month">
          {t.weekdays.map((name) => (
            <small key={name} className="soft" aria-hidden="true">
              {name}
            </small>
          ))}
          {dates.map(day)}
        </div>
      </div>
    </Screen>
  );
}
