import { lazy, Suspense, useState } from 'react';
import { CampaignLevel } from '../screens/campaign/CampaignLevel';
import { useDoubleShift } from '../screens/cheats/use-double-shift';
import { Home } from '../screens/home/Home';
import { SharedLevel } from '../screens/linked/SharedLevel';
import { findEntry, type SetName } from '../services/levels/campaigns';
import { useSet } from '../services/levels/sets';
import { useHash } from '../services/navigation';
import { Toasts } from '../ui/toast';
import { RiskNotice, StorageNotice, UpdateNotice } from './Notices';
import { Rescue } from './Rescue';
import { type Route, routeOf } from './route';

const ChapterMap = lazy(() => import('../screens/campaign/ChapterMap'));
const CheatConsole = lazy(() => import('../screens/cheats/CheatConsole'));
const Daily = lazy(() => import('../screens/generated/Daily'));
const Designer = lazy(() => import('../screens/designer/Designer'));
const Endless = lazy(() => import('../screens/generated/Endless'));
const EndlessMenu = lazy(() => import('../screens/generated/EndlessMenu'));
const PastDailies = lazy(() => import('../screens/generated/PastDailies'));
const RulesPage = lazy(() => import('../screens/rules/RulesPage'));
const SettingsPage = lazy(() => import('../screens/settings/SettingsPage'));

export function App() {
  const hash = useHash();
  const route = routeOf(hash);
  const [isConsoleOpen, setConsoleOpen] = useState(false);
  useDoubleShift(() => setConsoleOpen(true));
  return (
    <>
      <div className="notices">
        <StorageNotice />
        <UpdateNotice />
        {route.page === 'home' && <RiskNotice />}
      </div>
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

function LevelOfSet({ set, address }: { set: SetName; address: string }) {
  const campaign = useSet(set);
  const entry = findEntry(campaign, address);
  return entry ? (
    <CampaignLevel campaign={campaign} entry={entry} />
  ) : (
    <SharedLevel text={address} />
  );
}

function Page({ route }: { route: Route }) {
  switch (route.page) {
    case 'home':
      return <Home />;
    case 'map':
      return <ChapterMap set={route.set} />;
    case 'level':
      return <LevelOfSet set={route.set} address={route.address} />;
    case 'daily':
      return <Daily date={route.date} />;
    case 'dailies':
      return <PastDailies />;
    case 'endless-menu':
      return <EndlessMenu />;
    case 'endless':
      return <Endless kind={route.kind} difficulty={route.difficulty} />;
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
