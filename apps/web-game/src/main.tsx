import './ui/theme/tokens.css';
import './ui/theme/base.css';
import './ui/controls.css';
import './ui/layout.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { followReleases } from './services/release';
import { guardSecondTaps } from './ui/second-tap';
import { followAppearance } from './ui/theme/appearance';

followAppearance();
guardSecondTaps();
// Plain HTTP and some private windows have no service workers. The game then just needs the network.
if (import.meta.env.PROD) followReleases().catch(() => undefined);
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
