import { Marked } from "marked";

const escape = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function syntax(name, level, opening, pattern, render) {
  return {
    name,
    level,
    start: (source) => (opening.test(source) ? source.search(opening) : undefined),
    tokenizer(source) {
      const match = pattern.exec(source);
      return match ? { type: name, raw: match[0], match } : undefined;
    },
    renderer: ({ match }) => render(match),
  };
}

export function wikilinkHtml(inside) {
  const [target, ...alias] = inside.split(/\\?\|/);
  const label = alias.join("|") || target.replace(/^#/, "").replaceAll("#", " > ");
  return `<a class="internal-link" href="${escape(target)}">${escape(label)}</a>`;
}

const math = (source) => `<span class="math">${escape(source)}</span>`;

const marked = new Marked({
  breaks: true,
  extensions: [
    syntax("blockComment", "block", /\n%%/, /^%%(?:(?!%%)[\s\S])*%%[ \t]*(?:\n|$)/, () => ""),
    syntax("comment", "inline", /%%/, /^%%[\s\S]*?%%/, () => ""),
    syntax("wikilink", "inline", /!?\[\[/, /^!?\[\[([^[\]\n]+)\]\]/, ([, inside]) => wikilinkHtml(inside)),
    syntax("highlight", "inline", /==/, /^==(\S.*?)==/, ([, text]) => `<mark>${escape(text)}</mark>`),
    syntax("math", "inline", /\$/, /^\$\$([\s\S]+?)\$\$|^\$(?!\s)([^$\n]*[^$\s])\$(?!\d)/, (match) =>
      math(match[1] ?? match[2]),
    ),
    syntax(
      "blockId",
      "inline",
      /\s\^[\w-]+$/m,
      /^\s?\^([A-Za-z0-9-]+)(?=\n|$)/,
      ([, id]) => `<span data-block="^${id}"></span>`,
    ),
    syntax(
      "tag",
      "inline",
      /\s#[\p{L}_]/u,
      /^( ?)#([\p{L}_][\p{L}\d_/-]*)/u,
      ([, space, tag]) => `${space}<a class="tag">#${tag}</a>`,
    ),
  ],
});

/** Scripts and event handlers are dropped. Other HTML stays live, as in the app, so a remote image is requested. */
export function parseHtml(html) {
  const { body } = new DOMParser().parseFromString(`<body>${html}`, "text/html");
  for (const el of body.findAll("script, style, link, meta, base, object, embed")) el.detach();
  for (const el of body.findAll("*")) {
    for (const name of el.getAttributeNames()) if (/^(on|srcdoc$)/.test(name)) el.removeAttribute(name);
  }
  return body;
}

export const parseMarkdown = (markdown) => parseHtml(marked.parse(markdown));
