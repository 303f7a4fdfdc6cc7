import { flightChapters, loadFlightLevel } from '@arrow-exodus/levels';
import { campaignOf } from './campaigns';

export const FLIGHT = campaignOf('flight', flightChapters(), loadFlightLevel);
