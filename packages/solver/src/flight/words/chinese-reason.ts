import type { Gist } from '../reasons/reason';
import { movesText, NOUNS, verbFor } from './chinese-grammar';
import { heldBy, type Names } from './language';

type GistOf<Kind> = Extract<Gist, { kind: Kind }>;

/** A whole reason in one clause. */
export function chineseReason(gist: Gist, names: Names): string | undefined {
  const first = () => names.arrows(gist.arrows.slice(0, 1));
  switch (gist.kind) {
    case 'stuck':
      return '没有任何箭头能动';
    case 'stranded':
      return `${first()}永远无法离场：${whyStranded(gist, names)}`;
    case 'too-few-walls':
      return `${names.arrows(gist.arrows)}都要靠${NOUNS[names.thingOn(gist.walls)]}离场，可用的却只剩${names.cells(gist.walls)}`;
    case 'ways-taken':
      return `${first()}无论走哪条路，都会让别的箭头无法离场${kept(gist, names)}`;
    case 'deadlock':
      return deadlock(gist, names) + kept(gist, names);
    case 'missed-beat': {
      const chances =
        gist.moves.length === 0
          ? '来不及转向出路，因为'
          : `只能在${movesText(gist.moves, 'or')}离场，但`;
      return `${first()}${chances}${limits(gist, names)}${kept(gist, names)}`;
    }
    case 'crowded-beats':
      return `${names.arrows(gist.rivals)}各需一步，却只有${movesText(gist.moves)}可用，因为${limits(gist, names)}${kept(gist, names)}`;
    default:
      return undefined;
  }
}

function whyStranded({ cause, walls, stones }: GistOf<'stranded'>, names: Names): string {
  switch (cause) {
    case 'wall-gone':
    case 'tile-gone':
      return `它需要${names.cells(walls)}，可那里已经空了`;
    case 'tile-stays':
      return `得先有别的箭头${verbFor(walls, names)}${names.cells(walls, 'or')}，可谁也做不到`;
    case 'stone':
      return `它会撞上${names.cells(stones)}`;
    case 'parked':
      return `它会永远停在${names.cells(stones)}前`;
    default:
      return {
        endless: '它的路线会无限循环',
        twin: '两支必须一起飞，但两条路线永远无法同时畅通',
        shutter: '它路上的落闸已经落下',
        gate: '它自己带的钥匙让路上的闸门一直关着',
        itself: '它会挡住自己',
      }[cause];
  }
}

function deadlock(gist: GistOf<'deadlock'>, names: Names): string {
  const { waits, lock } = gist;
  if (!lock) return `${names.arrows(waits.map(([arrow]) => arrow))}互相等待，谁都无法先走`;
  const held = heldBy(gist, names);
  const since = held.length > 0 ? `，因为${names.arrows(held)}无法先走` : '';
  return `${names.arrows([lock.arrow])}要清除${lock.needs}支箭才解锁，但在它之前最多只能清除${lock.most}支${since}`;
}

function limits(gist: GistOf<'missed-beat' | 'crowded-beats'>, names: Names): string {
  const { before, after, locked, movesLeft } = gist;
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(`${names.arrows(before)}必须先走`);
  if (after.length > 0) clauses.push(`${names.arrows(after)}必须后走`);
  if (locked.length > 0) clauses.push(`${names.arrows(locked)}必须先解锁`);
  return [...clauses, `只剩${movesLeft}步可走`].join('，');
}

function kept({ claims }: Extract<Gist, { claims: unknown }>, names: Names): string {
  if (claims.length === 0) return '';
  const owners = names.arrows(claims.map(({ arrow }) => arrow));
  return `（${names.cells(claims.map(({ wall }) => wall))}必须留给${owners}）`;
}
