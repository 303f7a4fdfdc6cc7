import { ArrowExodusBoard } from './playable/element';

export type { GameDetail } from './playable/element';
export type { ElementWords } from './playable/words';
export type { ArrowExodusBoard };

declare global {
  interface HTMLElementTagNameMap {
    'arrow-exodus-board': ArrowExodusBoard;
  }
}

// A page may load this twice, as two widgets that each bring their own copy do.
if (globalThis.customElements && !customElements.get('arrow-exodus-board')) {
  customElements.define('arrow-exodus-board', ArrowExodusBoard);
}
