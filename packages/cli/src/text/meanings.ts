import { MEASURES } from '@arrow-exodus/solver/words';

const english = Object.entries(MEASURES).map(([name, { en }]) => [name, en.meaning]);

/** What each measure means, for help texts, reports and tables. */
export const MEANINGS = {
  ...(Object.fromEntries(english) as Record<keyof typeof MEASURES, string>),
  moves: 'moves in the winning line that was found, which may not be the fewest',
};
