export {
  loadMasterLevel,
  type MasterChapter,
  type MasterEntry,
  masterCampaign,
  masterChapters,
} from './masters/campaign';
