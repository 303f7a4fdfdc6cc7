import type { Section } from '../section';

/** Every section, in the order of the report. */
export const SECTIONS: readonly Section[] = [];
