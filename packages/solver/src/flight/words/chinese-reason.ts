import type { ReasonData } from '../explain/reason';
import { movesText, NOUNS, verbFor } from './chinese-grammar';
import { heldBy, type Names } from './language';

type GistOf<Kind> = Extract<ReasonData, { kind: Kind }>;

/** A whole reason in one clause. */
export function chineseReason(data: ReasonData, names: Names): string | undefined {
  const first = () => names.arrows(data.arrows.slice(0, 1));
  switch (data.kind) {
    case 'stuck':
      return '没有任何箭头能动';
    case 'stranded':
      return `${first()}永远无法离场：${whyStranded(data, names)}`;
    case 'too-few-walls':
      return `${names.arrows(data.arrows)}都要靠${NOUNS[names.thingOn(data.walls)]}离场，可用的却只剩${names.cells(data.walls)}`;
    case 'ways-taken':
      return `${first()}无论走哪条路，都会让别的箭头无法离场${kept(data, names)}`;
    case 'deadlock':
      return deadlock(data, names) + kept(data, names);
    case 'missed-beat': {
      const chances =
        data.moves.length === 0
          ? '来不及转向出路，因为'
          : `只能在${movesText(data.moves, 'or')}离场，但`;
      return `${first()}${chances}${limits(data, names)}${kept(data, names)}`;
    }
    case 'crowded-beats':
      return `${names.arrows(data.rivals)}各需一步，却只有${movesText(data.moves)}可用，因为${limits(data, names)}${kept(data, names)}`;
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

function deadlock(data: GistOf<'deadlock'>, names: Names): string {
  const { waits, lock } = data;
  if (!lock) return `${names.arrows(waits.map(([arrow]) => arrow))}互相等待，谁都无法先走`;
  const held = heldBy(data, names);
  const since = held.length > 0 ? `，因为${names.arrows(held)}无法先走` : '';
  return `${names.arrows([lock.arrow])}要清除${lock.needs}支箭才解锁，但在它之前最多只能清除${lock.most}支${since}`;
}

function limits(data: GistOf<'missed-beat' | 'crowded-beats'>, names: Names): string {
  const { before, after, locked, movesLeft } = data;
  const clauses: string[] = [];
  if (before.length > 0) clauses.push(`${names.arrows(before)}必须先走`);
  if (after.length > 0) clauses.push(`${names.arrows(after)}必须后走`);
  if (locked.length > 0) clauses.push(`${names.arrows(locked)}必须先解锁`);
  return [...clauses, `只剩${movesLeft}步可走`].join('，');
}

function kept({ claims }: Extract<ReasonData, { claims: unknown }>, names: Names): string {
  if (claims.length === 0) return '';
  const owners = names.arrows(claims.map(({ arrow }) => arrow));
  return `（${names.cells(claims.map(({ wall }) => wall))}必须留给${owners}）`;
}
