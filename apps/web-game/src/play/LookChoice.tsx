import { changeSettings, useSettings } from '../services/settings/settings';
import { Choice } from '../ui/Choice';
import { usePlayText } from './text';

export function LookChoice() {
  const t = usePlayText();
  return (
    <Choice
      label={t.look}
      options={t.looks}
      value={useSettings().look}
      onChange={(look) => changeSettings({ look })}
    />
  );
}
