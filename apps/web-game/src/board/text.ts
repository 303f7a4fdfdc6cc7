import { WORDS } from '@arrow-exodus/board';
import { defineText } from '../services/settings/language';

/** The names of things on a board, for messages. */
export const useBoardText = defineText(WORDS.en, WORDS.zh);
