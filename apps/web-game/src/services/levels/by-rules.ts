import type { Campaign, Rules } from './campaigns';
import { DIAL } from './dial-campaign';
import { FLIGHT } from './flight-campaign';

/** The campaign whose chapters the generator follows, for each rule set. Not for the first load. */
export const CAMPAIGNS: Readonly<Record<Rules, Campaign>> = { flight: FLIGHT, dial: DIAL };
