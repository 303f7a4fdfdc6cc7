import type { SetName } from '../services/levels/campaigns';
import {
  DIFFICULTIES,
  type Difficulty,
  ENDLESS_KINDS,
  type EndlessKind,
} from '../services/levels/recipes';
import { setOf } from '../services/levels/sets';

export type Route =
  | { readonly page: 'home' | 'rules' | 'settings' | 'designer' | 'endless-menu' | 'dailies' }
  | { readonly page: 'map'; readonly set: SetName }
  | { readonly page: 'level'; readonly set: SetName; readonly address: string }
  | { readonly page: 'daily'; readonly date?: string }
  | { readonly page: 'endless'; readonly kind: EndlessKind; readonly difficulty: Difficulty }
  /** Anything else may be a share code, however it was mangled on the way. */
  | { readonly page: 'shared'; readonly text: string };

const isDate = (text: string) => new Date(text).toJSON()?.slice(0, 10) === text;

/** The page for the part of an address after `#`. */
export function routeOf(hash: string): Route {
  // A link at the end of a sentence often takes the full stop with it.
  const path = hash.toLowerCase().replace(/[/.,;!?)]{1,8}$/, '');
  const [root, page, first, second] = path.split('/');
  const set = setOf(path);
  const kind = ENDLESS_KINDS.find((each) => each === first);
  const difficulty = DIFFICULTIES.find((each) => each === second);
  if (path === '') return { page: 'home' };
  if (set)
    return first === undefined ? { page: 'map', set } : { page: 'level', set, address: path };
  if (root === '' && page === 'designer') return { page };
  if (path === `/${page}` && (page === 'rules' || page === 'settings' || page === 'dailies'))
    return { page };
  if (path === '/endless') return { page: 'endless-menu' };
  if (page === 'daily' && (first === undefined || isDate(first))) return { page, date: first };
  if (page === 'endless' && kind && difficulty) return { page, kind, difficulty };
  return { page: 'shared', text: hash };
}
