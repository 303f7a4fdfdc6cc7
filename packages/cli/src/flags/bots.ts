import type { FlightBot } from '@arrow-exodus/solver';

export const FLIGHT_BOTS: readonly FlightBot[] = [
  'peel',
  'shortest',
  'scan',
  'thrifty',
  'spinnersFirst',
];
