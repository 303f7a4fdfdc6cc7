// Draws the sheets of levels that the docs show. The boards are released, and are never made again.

import { dialCampaign, flightCampaign } from '../src/index';
import { masterCampaign } from '../src/masters';
import { pictureCampaign } from '../src/pictures';
import { writeSheet } from './sheet';
import { drawStyles } from './styles';

writeSheet('flight-campaign', flightCampaign(), { title: 'The flight campaign', columns: 12 });
writeSheet('dial-campaign', dialCampaign(), { title: 'The dial campaign' });
writeSheet('masters', masterCampaign(), { title: 'Masters', columns: 6 });
writeSheet('pictures', pictureCampaign(), { title: 'The pictures', look: 'lines' });
await drawStyles();
