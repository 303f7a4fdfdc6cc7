import type { Look } from '@arrow-exodus/board/svg';
import { Option } from 'commander';

export interface PictureFlags {
  readonly look?: Look;
}

export function lookOption(): Option {
  const help = 'how to draw arrows (default: lines where most have tails)';
  return new Option('--look <look>', help).choices(['tiles', 'lines']);
}
