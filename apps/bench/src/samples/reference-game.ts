/**
 * The published means by chapter of the Python game Arrow Exodus, by ghostgorge. Its levels are not
 * available, so these cannot be recomputed.
 */
export const REFERENCE_GAME = {
  tightShare: [0, 0.03, 0.17, 0.22, 0.22, 0.28, 0.37, 0.37, 0.41, 0.48],
  safety: [1, 0.88, 0.83, 0.81, 0.81, 0.77, 0.74, 0.73, 0.7, 0.67],
  width: [2.5, 4.5, 3.7, 3.4, 3.3, 3.2, 2.7, 3.0, 2.8, 2.8],
  /** How many of the three mindless bots win. */
  mindlessWins: [3, 1.2, 1.1, 0.5, 0.4, 0.4, 0, 0, 0, 0],
};
