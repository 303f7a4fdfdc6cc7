import { navigate } from '../../services/navigation';
import { Button, LinkButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Screen } from '../../ui/Screen';
import { useUiText } from '../../ui/text';
import { useSharedText } from './text';

export function BadLink({ error }: { error: Error & { code?: string } }) {
  const t = useSharedText();
  const ui = useUiText();
  const { code = '', message } = error;
  return (
    <Screen className="centred" title={t.shared}>
      <div className="card stack">
        <span className="emblem">
          <Icon name="link" />
        </span>
        <h2>{t.badLink}</h2>
        <p role="alert">{t.causes[code] ?? message}</p>
        {code === 'invalid-level' && <p className="soft">{message}</p>}
        {(code === 'cut-off' || code === 'damaged-code') && <p className="soft">{t.python}</p>}
        <form className="inline-form" action={(form) => navigate(`#${form.get('code')}`)}>
          <input
            className="field"
            name="code"
            required
            autoComplete="off"
            aria-label={t.paste}
            placeholder={t.paste}
          />
          <Button type="submit">{t.open}</Button>
        </form>
        <LinkButton variant="primary" href="#/">
          {ui.home}
        </LinkButton>
      </div>
    </Screen>
  );
}
