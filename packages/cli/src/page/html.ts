import { printable } from '../terminal/printable';

/** Markup that is safe to put in a page. Anything else that meets `html` is taken for text. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(markupOf).join('');
  if (content === false || content === undefined) return '';
  return printable(`${content}`).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Html {
  // The source's indentation, a thousand rows over, would be much of the page.
  const pieces = parts.map((part, i) => part.replace(/\n\s*/g, '\n') + markupOf(contents[i]));
  return new Html(pieces.join(''));
}
