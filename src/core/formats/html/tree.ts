import { Parser } from "htmlparser2";

export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Content[];
}

export type Content = Tag | string;

/** Tags below this depth give their text to the one above, so that no page can overflow the stack. */
const DEEPEST = 200;
/** The parser slows with the square of the number of open tags. Past this many, the rest of the page is not read. */
const MOST_OPEN = 20_000;

/** A page as a tree of plain values. A comment is a tag named "!", with its words in the attribute `text`. */
export function parseHtml(html: string): Tag {
  const root: Tag = { name: "", attributes: {}, children: [] };
  const open = [root];
  let depth = 0;
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        depth += 1;
        if (depth > MOST_OPEN) parser.pause();
        if (depth > DEEPEST) return;
        const tag = { name, attributes, children: [] };
        open.at(-1)?.children.push(tag);
        open.push(tag);
      },
      onclosetag() {
        if (depth <= DEEPEST && open.length > 1) open.pop();
        depth -= 1;
      },
      ontext(text) {
        const children = open.at(-1)?.children ?? [];
        const last = children.at(-1);
        if (typeof last === "string") children[children.length - 1] = last + text;
        else children.push(text);
      },
      oncomment: (text) => open.at(-1)?.children.push({ name: "!", attributes: { text }, children: [] }),
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return root;
}

/** The tags below one that pass a test, in the order of the page. It does not look inside those that it finds. */
export function findAll(within: Tag, test: (tag: Tag) => boolean, found: Tag[] = []): Tag[] {
  for (const child of within.children) {
    if (typeof child === "string") continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

export function named(within: Tag, ...names: string[]): Tag[] {
  return findAll(within, ({ name }) => names.includes(name));
}

export function textIn(content: Content): string {
  return typeof content === "string" ? content : content.children.map(textIn).join("");
}
