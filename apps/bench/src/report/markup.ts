/** HTML or SVG that is safe to put in a page as it is. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag that escapes whatever is put into it, unless that is markup already. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: String.raw({ raw: parts }, ...contents.map(render)) };
}

function render(content: Content): string {
  if (content === false || content === undefined) return '';
  if (typeof content === 'object')
    return 'source' in content ? content.source : content.map(render).join('');
  return String(content).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
