import { type Drawing, rounded } from '../picture/drawing';

/** What XML cannot hold even as an entity: most controls, lone surrogates and two non-characters. */
const FORBIDDEN = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

const escaped = (text: string) =>
  text.replace(FORBIDDEN, '\uFFFD').replace(/[&<>"]/g, (sign) => ENTITIES[sign]);

function attributeOf([name, value]: [string, Drawing['attributes'][string]]): string {
  // Classes are for a live board's style sheet. Here they could only catch a page's rules.
  if (value === undefined || name === 'key' || name === 'class') return '';
  if (name === 'turn') return value ? attributeOf(['transform', `rotate(${value})`]) : '';
  return ` ${name}="${typeof value === 'number' ? rounded(value) : escaped(`${value}`)}"`;
}

export function markupOf(drawing: Drawing | string): string {
  if (typeof drawing === 'string') return escaped(drawing);
  const { tag, attributes, children } = drawing;
  const written = Object.entries(attributes).map(attributeOf).join('');
  const inner = children.map(markupOf).join('');
  if (tag === 'g' && (!written || !inner)) return inner;
  return inner ? `<${tag}${written}>${inner}</${tag}>` : `<${tag}${written}/>`;
}
