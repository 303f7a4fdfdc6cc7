import './ui/theme/tokens.css';
import './ui/theme/base.css';
import './ui/controls.css';
import './ui/layout.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { guardSecondTaps } from './ui/second-tap';
import { followAppearance } from './ui/theme/appearance';

followAppearance();
guardSecondTaps();
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
