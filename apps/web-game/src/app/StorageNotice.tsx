import { storageTrouble } from '../services/storage/safe-storage';
import { useStore } from '../services/storage/store';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { useUiText } from '../ui/text';
import { useAppText } from './text';

export function StorageNotice() {
  const t = useAppText();
  const ui = useUiText();
  const trouble = useStore(storageTrouble);
  if (!trouble) return null;
  return (
    <div className="notice" role="alert">
      <Icon name="warning" />
      <p>{t.troubles[trouble]}</p>
      <Button
        variant="quiet"
        icon="close"
        label={ui.close}
        onClick={() => storageTrouble.update(() => undefined)}
      />
    </div>
  );
}
