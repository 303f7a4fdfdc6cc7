import { Component, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Screen } from '../ui/Screen';
import { useUiText } from '../ui/text';
import { useAppText } from './text';

/** Shows a way on, in place of a blank window, when a page fails to load or to draw. */
export class Rescue extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    return this.state.hasFailed ? <Apology /> : this.props.children;
  }
}

function Apology() {
  const t = useAppText();
  return (
    <Screen className="centred" title={useUiText().gameName}>
      <div className="card stack">
        <h2>{t.crashed}</h2>
        <p>{t.crashedBody}</p>
        <Button variant="primary" onClick={() => location.reload()}>
          {t.reload}
        </Button>
      </div>
    </Screen>
  );
}
