import { useEffect, useState } from 'react';

/**
 * The answer to a memoised question: undefined until it comes, or when nothing is asked, and null
 * if the worker failed. An answer to an earlier question is never given.
 */
export function useAnswer<T>(question: (() => Promise<T>) | undefined): T | null | undefined {
  const [reply, setReply] = useState<{ question: unknown; answer: T | null }>();
  useEffect(() => {
    let isWanted = true;
    question?.()
      .catch(() => null)
      .then((answer) => isWanted && setReply({ question, answer }));
    return () => {
      isWanted = false;
    };
  }, [question]);
  return question && reply?.question === question ? reply.answer : undefined;
}
