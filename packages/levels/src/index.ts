export * from './dial/index';
export { flightCampaign, flightChapters } from './flight/campaign';
export { type FlightCampaignEntry, type FlightChapter, loadFlightLevel } from './flight/entry';
