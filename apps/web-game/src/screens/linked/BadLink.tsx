import { navigate } from '../../services/navigation';
import { useLanguage } from '../../services/settings/language';
import { Button, LinkButton } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Screen } from '../../ui/Screen';
import { useUiText } from '../../ui/text';
import { useBadLinkText } from './bad-link-text';
import { useSharedText } from './text';

/** A pasted link to one of the game's pages leads there. Anything else may hold a share code. */
const hashOf = (pasted: string) => /#\/\S*/.exec(pasted)?.[0] ?? `#${pasted}`;

export default function BadLink({ error }: { error: Error & { code?: string } }) {
  const t = useBadLinkText();
  const { shared } = useSharedText();
  const language = useLanguage();
  const ui = useUiText();
  const { code = '', message } = error;
  return (
    <Screen className="centred" title={shared}>
      <div className="card stack">
        <span className="emblem">
          <Icon name="link" />
        </span>
        <h2>{t.badLink}</h2>
        <p role="alert">{t.causes[code] ?? t.unreadable}</p>
        {(code === 'invalid-level' || !t.causes[code]) && (
          <details className="soft" open={language === 'en'}>
            <summary>{t.details}</summary>
            <p lang="en">{message}</p>
          </details>
        )}
        {(code === 'cut-off' || code === 'damaged-code') && <p className="soft">{t.python}</p>}
        <form className="inline-form" action={(form) => navigate(hashOf(String(form.get('code'))))}>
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
