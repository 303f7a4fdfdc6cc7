import { type Attributes, type Drawing, rounded } from '../picture/drawing';

type Item = Drawing | string;
/** A node, with what it was last made to show. */
interface Shown {
  item: Item;
  readonly node: ChildNode;
  children: Map<unknown, Shown>;
}

const SVG = 'http://www.w3.org/2000/svg';

/**
 * Keeps an element's children like a list of drawings. Nodes are changed in place, so focus and
 * transitions survive, and a drawing that is the very one given last time costs nothing.
 */
export function patcher(parent: Element): (drawings: readonly Item[]) => void {
  let shown = new Map<unknown, Shown>();
  return (drawings) => {
    shown = patch(parent, shown, drawings);
  };
}

const tagOf = (item: Item) => (typeof item === 'string' ? '' : item.tag);

function patch(parent: Element, before: Map<unknown, Shown>, items: readonly Item[]) {
  const after = new Map<unknown, Shown>();
  let unkeyed = 0;
  for (const item of items) {
    const key = (typeof item !== 'string' && item.attributes.key) || unkeyed++;
    const old = before.get(key);
    const shown = old && tagOf(old.item) === tagOf(item) ? old : create(parent, item);
    if (shown === old) before.delete(key);
    if (shown.item !== item) change(shown, item);
    after.set(key, shown);
  }
  for (const { node } of before.values()) node.remove();
  let next = parent.firstChild;
  for (const { node } of after.values()) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return after;
}

function create({ ownerDocument, namespaceURI }: Element, item: Item): Shown {
  const node =
    typeof item === 'string'
      ? ownerDocument.createTextNode('')
      : ownerDocument.createElementNS(item.tag === 'svg' ? SVG : namespaceURI, item.tag);
  return { item: '', node, children: new Map() };
}

function change(shown: Shown, item: Item): void {
  const old: Attributes = typeof shown.item === 'string' ? {} : shown.item.attributes;
  shown.item = item;
  if (typeof item === 'string') {
    shown.node.nodeValue = item;
    return;
  }
  const element = shown.node as SVGElement;
  for (const name in { ...old, ...item.attributes }) {
    const value = item.attributes[name];
    if (value === old[name] || name === 'key') continue;
    if (name === 'turn') element.style.transform = value === undefined ? '' : `rotate(${value}deg)`;
    else if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, `${typeof value === 'number' ? rounded(value) : value}`);
  }
  if (item.children.length + shown.children.size > 0)
    shown.children = patch(element, shown.children, item.children);
}
