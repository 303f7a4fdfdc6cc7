import { useCallback, useState } from 'react';
import type { Topic } from '../services/levels/campaigns';
import { priceOfReceipt, purchaseKey, stardustOf } from '../services/progress/economy';
import { slotOf } from '../services/progress/games';
import { changeSave, useSave } from '../services/progress/save';
import { LessonCard } from './lessons/LessonCard';
import { topicsOf, variantsOf } from './lessons/lessons';
import { PlayView, type PlayViewProps } from './PlayView';
import type { Purse } from './use-hints';

interface TrackedPlayProps extends Omit<PlayViewProps, 'slot' | 'purse' | 'loggedAs'> {
  address: string;
  code: string;
  /** A campaign level's id. */
  id?: string;
  /** Whether hints cost stardust. */
  inEconomy: boolean;
  /** A lesson to give even if it has been seen. */
  teaches?: Topic;
}

/** Play that the save follows: the game in hand, the purse and the lessons seen. */
export function TrackedPlay(props: TrackedPlayProps) {
  const { address, code, id, inEconomy, teaches, onWin, lesson, ...play } = props;
  const save = useSave();
  const [topics] = useState(() => {
    const unseen = topicsOf(play.level).filter((topic) => !save.taught.includes(topic));
    return [...new Set([...variantsOf(play.level), ...(teaches ? [teaches] : []), ...unseen])];
  });
  const [shown] = useState(() => new Set<Topic>());
  const noteShown = useCallback((topic: Topic) => void shown.add(topic), [shown]);
  const purse: Purse = {
    balance: inEconomy ? stardustOf(save) : undefined,
    priceOf: (receipt) =>
      inEconomy && !(purchaseKey(code, receipt) in save.purchases) ? priceOfReceipt(receipt) : 0,
    buy: (receipt, price) =>
      changeSave(({ spent, purchases }) => ({
        spent: spent + price,
        purchases: { [purchaseKey(code, receipt)]: price, ...purchases },
      })),
  };
  return (
    <PlayView
      {...play}
      slot={slotOf(address, code)}
      loggedAs={{ level: id ?? code, code }}
      purse={purse}
      lesson={
        topics.length > 0 ? (
          <LessonCard level={play.level} topics={topics} onShow={noteShown} />
        ) : (
          lesson
        )
      }
      onWin={(result) => {
        changeSave(({ taught }) => ({ taught: [...new Set([...taught, ...shown])] }));
        return onWin?.(result);
      }}
    />
  );
}
