export * from './dial/index';
export {
  type FlightCampaignEntry,
  type FlightChapter,
  flightCampaign,
  flightChapters,
  loadFlightLevel,
} from './flight/campaign';
