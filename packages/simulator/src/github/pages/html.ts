import MarkdownIt from 'markdown-it';

// Raw HTML stays text, scripts cannot be linked to, and no image is fetched.
const renderer = new MarkdownIt({ html: false, breaks: true }).disable('image');

/** Markup that is safe to put in a page. */
class Html {
  constructor(readonly markup: string) {}
}

export type { Html };

type Content = Html | Html[] | string | number | false | undefined;

function markupOf(content: Content): string {
  if (Array.isArray(content)) {
    return content.map(markupOf).join('');
  }
  if (content instanceof Html) {
    return content.markup;
  }
  return content === false || content === undefined
    ? ''
    : renderer.utils.escapeHtml(String(content));
}

/** A template that escapes everything put into it, except other templates. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(String.raw({ raw: parts }, ...values.map(markupOf)));
}

/** Renders Markdown. Like GitHub, it hides a comment that has a line to itself. */
export function markdown(text: string): Html {
  return new Html(renderer.render(text.replace(/^<!--.*-->\r?$/gm, '')));
}
