export {
  loadPictureLevel,
  type PictureChapter,
  type PictureEntry,
  pictureCampaign,
  pictureChapters,
} from './pictures/campaign';
