export * from './dial/index';
export {
  type CampaignEntry,
  type FlightChapter,
  flightCampaign,
  flightChapters,
  loadFlightLevel,
} from './flight/campaign';
