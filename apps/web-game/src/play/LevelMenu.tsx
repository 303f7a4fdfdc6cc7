import { encode } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import { isInDesigner, linkTo } from '../services/navigation';
import { Button, LinkButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { copyText } from '../ui/hand-over';
import { LookChoice } from './LookChoice';
import { usePlayText } from './text';

interface LevelMenuProps {
  level: Level;
  title: string;
  onClose(): void;
  children?: React.ReactNode;
}

export function LevelMenu({ level, title, onClose, children }: LevelMenuProps) {
  const t = usePlayText();
  const code = encode(level);
  return (
    <Dialog title={title} onClose={onClose} className="menu">
      {level.rules === 'flight' && <LookChoice />}
      {children}
      <Button icon="link" onClick={() => copyText(linkTo(code))}>
        {t.copyLink}
      </Button>
      {!isInDesigner() && (
        <LinkButton icon="pencil" href={`#/designer/copy/${code}`}>
          {t.openCopy}
        </LinkButton>
      )}
      <LinkButton icon="book" href="#/rules">
        {t.rules}
      </LinkButton>
      <LinkButton icon="settings" href="#/settings">
        {t.settings}
      </LinkButton>
    </Dialog>
  );
}
