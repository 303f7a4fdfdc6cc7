export {
  type DialCampaignEntry,
  type DialChapter,
  dialCampaign,
  dialChapters,
  loadDialLevel,
} from './dial/campaign';
export { flightCampaign, flightChapters } from './flight/campaign';
export { type FlightCampaignEntry, type FlightChapter, loadFlightLevel } from './flight/entry';
