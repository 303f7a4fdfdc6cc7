export {
  type DialCampaignEntry,
  type DialChapter,
  dialCampaign,
  dialChapters,
  loadDialLevel,
} from './campaign';
