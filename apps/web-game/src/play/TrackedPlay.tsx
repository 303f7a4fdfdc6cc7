import { useState } from 'react';
import type { Topic } from '../services/levels/campaigns';
import { HINT_PRICES, stardustOf } from '../services/progress/economy';
import { gameInHand, keepGame } from '../services/progress/games';
import { changeSave, useSave } from '../services/progress/save';
import { LessonCard } from './lessons/LessonCard';
import { topicsOf } from './lessons/lessons';
import { PlayView, type PlayViewProps } from './PlayView';

interface TrackedPlayProps extends Omit<PlayViewProps, 'resume' | 'onChange' | 'purse'> {
  address: string;
  code: string;
  /** Whether hints cost stardust. */
  inEconomy: boolean;
  /** A lesson to give even if it has been seen. */
  teaches?: Topic;
}

function markTaught(topics: readonly Topic[]): void {
  changeSave(({ taught }) => ({ taught: [...new Set([...taught, ...topics])] }));
}

/** Play that the save follows: the game in hand, the purse and the lessons seen. */
export function TrackedPlay({
  address,
  code,
  inEconomy,
  teaches,
  onWin,
  lesson,
  ...play
}: TrackedPlayProps) {
  const save = useSave();
  const [topics] = useState(() => {
    const unseen = topicsOf(play.level).filter(
      (topic) => topic !== teaches && !save.taught.includes(topic),
    );
    return teaches ? [teaches, ...unseen] : unseen;
  });
  const purse = {
    balance: stardustOf(save),
    prices: HINT_PRICES,
    spend: (amount: number) => changeSave(({ spent }) => ({ spent: spent + amount })),
  };
  return (
    <PlayView
      {...play}
      resume={gameInHand(address, code)}
      onChange={(attempt) => keepGame(address, code, attempt)}
      purse={inEconomy ? purse : undefined}
      lesson={topics.length > 0 ? <LessonCard topics={topics} /> : lesson}
      onWin={(result) => {
        markTaught(topics);
        return onWin?.(result);
      }}
    />
  );
}
