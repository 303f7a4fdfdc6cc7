/** The rules in which other games differ from ours. */
export const VARIANTS = ['twinsPass', 'noRevisit', 'ownBodyBlocks'] as const;

/**
 * `twinsPass`: each twin ignores the other's cells. `noRevisit`: a route that enters a cell twice
 * is blocked. `ownBodyBlocks`: an arrow's own cells block it.
 */
export type Variant = { readonly [Name in (typeof VARIANTS)[number]]?: boolean };
