import { wordSet } from "../../text/collections";
import { formulaOf } from "./mathematics";
import { type Content, type Tag, findAll, named, textIn } from "./tree";

const NOT_TEXT = wordSet(
  "! title meta link script style template noscript iframe object embed svg canvas video audio select textarea input dialog",
);
const HIDING_STYLE =
  /(?:^|[;\s])(?:display ?: ?none|visibility ?: ?hidden|(?:opacity|font-size) ?: ?0(?:px)? ?(?:[;!]|$)|(?:left|text-indent) ?: ?-\d{4})/i;
const HIDING_CLASSES =
  "hidden d-none is-hidden sr-only visually-hidden visuallyhidden u-visually-hidden screen-reader-text";
const SITE_ROLE = /^(?:navigation|banner|contentinfo|search|dialog|alertdialog|menu|menubar|toolbar|tooltip)$/;
const SITE_NAME =
  /(?:^|[ _-])(?:cookies?|consent|gdpr|onetrust|navbar|breadcrumbs?|advert(?:isement)?|newsletter|social|sharing|share|modal|popup|skip-link|editsection|sidebar|site-(?:header|footer)|related-(?:articles|content|posts))(?:$|[ _-])/i;
const OF_THE_PAPER = /note|abstract|ref|biblio/i;

/** What a reader sees of the page's own content. Each formula becomes a tag named "$", with its Markdown as `text`. */
export function mainContent(root: Tag): Tag {
  const hasScripts = named(root, "script").some(({ attributes }) => attributes.type?.startsWith("math/"));
  const hiding = hidingClasses(root);
  const pruned = (tag: Tag, isInArticle: boolean): Tag => {
    const children = tag.children.flatMap((child): Content[] => {
      if (typeof child === "string") return [child];
      const text = formulaOf(child, hasScripts);
      if (text !== null) return [{ name: "$", attributes: { text }, children: [] }];
      if (NOT_TEXT.has(child.name)) return [];
      // While a banner is open, a site may mark all the rest as hidden.
      if ((isHidden(child, hiding) || isTheSites(child, isInArticle)) && !holdsThePaper(child)) return [];
      return [pruned(child, isInArticle || isMain(child) || child.name === "article")];
    });
    return { ...tag, children };
  };
  const page = pruned(root, false);
  const main = largest(findAll(page, isMain), page, 0.3);
  return largest(named(main, "article"), main, 0.8);
}

function isMain({ name, attributes }: Tag): boolean {
  return name === "main" || attributes.role === "main";
}

function holdsThePaper(tag: Tag): boolean {
  return (
    isMain(tag) ||
    tag.name === "body" ||
    tag.name === "html" ||
    findAll(tag, isMain).length > 0 ||
    (named(tag, "h1").length > 0 && named(tag, "p").length > 3)
  );
}

/** The largest of some parts when it has this share of the text, or else the whole. */
function largest(parts: Tag[], whole: Tag, share: number): Tag {
  const sizeOf = (tag: Tag): number => textIn(tag).replace(/\s+/g, "").length;
  const [best] = parts.map((part) => ({ part, size: sizeOf(part) })).sort((a, b) => b.size - a.size);
  return best && best.size > 0 && best.size >= share * sizeOf(whole) ? best.part : whole;
}

function isHidden({ attributes }: Tag, hiding: Set<string>): boolean {
  const { hidden, style = "", class: classes = "" } = attributes;
  if ((hidden !== undefined && hidden !== "until-found") || attributes["aria-hidden"] === "true") return true;
  // "d-none d-md-block" is hidden only on a phone.
  const isShownWhenWide = /\b(?:d-)?(?:sm|md|lg|xl)[:-](?:block|flex|inline|grid|table)/.test(classes);
  return HIDING_STYLE.test(style) || (!isShownWhenWide && classes.split(/\s+/).some((name) => hiding.has(name)));
}

function isTheSites(tag: Tag, isInArticle: boolean): boolean {
  const { name, attributes } = tag;
  const { role = "", class: classes = "", id = "" } = attributes;
  if (name === "nav" || SITE_ROLE.test(role)) return true;
  // Some sites make buttons of their citation marks and their authors' names.
  if (name === "button") return !/\d/.test(textIn(tag)) && !/author/i.test(classes);
  if (name === "footer" || name === "aside" || name === "header") {
    const isPapers = isInArticle || OF_THE_PAPER.test(`${role} ${classes} ${id}`) || named(tag, "h1").length > 0;
    if (!isPapers) return true;
  }
  if (!SITE_NAME.test(`${classes} ${id}`) || /^(?:h\d|p|a|span)$/.test(name)) return false;
  // A section's id is often its heading, which may be "Informed consent" or "Data sharing", and a layout "has-sidebar".
  const isSection = isInArticle && !SITE_NAME.test(classes) && !/cookie|onetrust/i.test(id);
  return !isSection && (/cookie|onetrust/i.test(classes + id) || named(tag, "p").length < 8);
}

/** The usual names, and those that a rule of the page's own hides on every screen and no other rule shows. */
function hidingClasses(root: Tag): Set<string> {
  const hiding = wordSet(HIDING_CLASSES);
  const shown: string[] = [];
  for (const style of named(root, "style").filter(({ attributes }) => attributes.media !== "print")) {
    const selectors: string[] = [];
    for (const [, text = "", brace] of textIn(style).matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === "{") {
        selectors.push(text);
        continue;
      }
      const selector = selectors.pop() ?? "";
      if (selectors.length === 0 && HIDING_STYLE.test(text)) {
        for (const part of selector.split(",")) hiding.add(/^\.([\w-]+)$/.exec(part.trim())?.[1] ?? "hidden");
      } else if (/display ?: ?(?! |none)/.test(text)) shown.push(selector);
    }
  }
  for (const [, name = ""] of shown.join().matchAll(/\.([\w-]+)/g))
    if (!wordSet(HIDING_CLASSES).has(name)) hiding.delete(name);
  return hiding;
}
