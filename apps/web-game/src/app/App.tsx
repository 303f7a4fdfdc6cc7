import { lazy, Suspense, useState } from 'react';
import { CampaignLevel } from '../screens/campaign/CampaignLevel';
import { ChapterMap } from '../screens/campaign/ChapterMap';
import { useDoubleShift } from '../screens/cheats/use-double-shift';
import { Home } from '../screens/home/Home';
import { SharedLevel } from '../screens/linked/SharedLevel';
import { useHash } from '../services/navigation';
import { Toasts } from '../ui/toast';
import { RiskNotice, StorageNotice, UpdateNotice } from './Notices';
import { Rescue } from './Rescue';
import { type Route, routeOf } from './route';

const CheatConsole = lazy(() => import('../screens/cheats/CheatConsole'));
const Daily = lazy(() => import('../screens/generated/Daily'));
const Designer = lazy(() => import('../screens/designer/Designer'));
const Endless = lazy(() => import('../screens/generated/Endless'));
const EndlessMenu = lazy(() => import('../screens/generated/EndlessMenu'));
const RulesPage = lazy(() => import('../screens/rules/RulesPage'));
const SettingsPage = lazy(() => import('../screens/settings/SettingsPage'));

export function App() {
  const hash = useHash();
  const route = routeOf(hash);
  const [isConsoleOpen, setConsoleOpen] = useState(false);
  useDoubleShift(() => setConsoleOpen(true));
  return (
    <>
      <StorageNotice />
      <UpdateNotice />
      {route.page === 'home' && <RiskNotice />}
      {/* A new address starts its page afresh. The designer keeps its draft across its own. */}
      <Rescue key={route.page === 'designer' ? route.page : hash}>
        <Suspense>
          <Page route={route} />
        </Suspense>
        <Suspense>
          {isConsoleOpen && <CheatConsole onClose={() => setConsoleOpen(false)} />}
        </Suspense>
      </Rescue>
      <Toasts />
    </>
  );
}

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case 'home':
      return <Home />;
    case 'map':
      return <ChapterMap rules={route.rules} />;
    case 'level':
      return <CampaignLevel entry={route.entry} />;
    case 'daily':
      return <Daily date={route.date} />;
    case 'endless-menu':
      return <EndlessMenu />;
    case 'endless':
      return <Endless rules={route.rules} difficulty={route.difficulty} />;
    case 'rules':
      return <RulesPage />;
    case 'settings':
      return <SettingsPage />;
    case 'designer':
      return <Designer />;
    case 'shared':
      return <SharedLevel text={route.text} />;
  }
}
