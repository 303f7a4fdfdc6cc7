import { type ReactNode, useState } from 'react';
import { earnedStarsOf } from '../services/progress/economy';
import { useSave } from '../services/progress/save';
import { takeUpdate } from '../services/release';
import { changeSettings, useSettings } from '../services/settings/settings';
import { isPersistent } from '../services/storage/persistence';
import { storageTrouble } from '../services/storage/safe-storage';
import { useStore } from '../services/storage/store';
import { Button, LinkButton } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useUiText } from '../ui/text';
import { useAppText } from './text';

interface NoticeProps {
  text: string;
  role?: 'alert' | 'status';
  onClose(): void;
  children?: ReactNode;
}

function Notice({ text, role = 'status', onClose, children }: NoticeProps) {
  const ui = useUiText();
  return (
    <div className="notice" role={role}>
      <Icon name={role === 'alert' ? 'warning' : 'info'} />
      <p>{text}</p>
      {children}
      <Button variant="quiet" icon="close" label={ui.close} onClick={onClose} />
    </div>
  );
}

export function StorageNotice() {
  const t = useAppText();
  const trouble = useStore(storageTrouble);
  if (!trouble) return null;
  const close = () => storageTrouble.update(() => undefined);
  return <Notice role="alert" text={t.troubles[trouble]} onClose={close} />;
}

export function UpdateNotice() {
  const t = useAppText();
  const update = useStore(takeUpdate);
  const [isClosed, setClosed] = useState(false);
  if (!update || isClosed) return null;
  return (
    <Notice text={t.newVersion} onClose={() => setClosed(true)}>
      <Button variant="quiet" onClick={update}>
        {t.update}
      </Button>
    </Notice>
  );
}

/** Only Safari, and every browser on iOS, forgets idle sites and gives an installed app its own storage. */
export function RiskNotice() {
  const t = useAppText();
  const hasProgress = earnedStarsOf(useSave()) > 0;
  const isUnsafe = useStore(isPersistent) === false;
  const { hasSeenRisk } = useSettings();
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const applies = isInstalled ? !hasProgress : hasProgress && isUnsafe;
  if (!navigator.vendor.startsWith('Apple') || hasSeenRisk || !applies) return null;
  return (
    <Notice
      text={isInstalled ? t.startsEmpty : t.mayBeCleared}
      onClose={() => changeSettings({ hasSeenRisk: true })}
    >
      <LinkButton variant="quiet" href="#/settings">
        {t.settings}
      </LinkButton>
    </Notice>
  );
}
