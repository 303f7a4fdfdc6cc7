import { dialChapters, loadDialLevel } from '@arrow-exodus/levels';
import { campaignOf } from './campaigns';

export const DIAL = campaignOf('dial', dialChapters(), loadDialLevel);
