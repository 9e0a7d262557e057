import { Component } from "../events.js";
import { Keymap } from "../keys.js";
import { shell } from "../shell.js";
import { parseLinktext } from "../vault/links.js";
import { upgradeToCallout } from "./callouts.js";
import { parseMarkdown } from "./markdown.js";
import { drawProperties, splitNote } from "./properties.js";

const isOutside = (address) => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(address);
const resolve = (linktext, from) => shell.app.metadataCache.getFirstLinkpathDest(parseLinktext(linktext).path, from);

export class MarkdownRenderChild extends Component {
  constructor(containerEl) {
    super();
    this.containerEl = containerEl;
  }
}

export class MarkdownRenderer extends MarkdownRenderChild {
  /** Links drawn this way do nothing when clicked, until the plugin handles the click. */
  static async render(_app, markdown, el, sourcePath, component) {
    if (!(component instanceof Component)) throw new TypeError("MarkdownRenderer.render needs a Component");
    const { body, properties } = splitNote(markdown);
    const parsed = parseMarkdown(body);
    parsed.findAll("blockquote").forEach(upgradeToCallout);
    for (const heading of parsed.findAll("h1, h2, h3, h4, h5, h6")) heading.dataset.heading = heading.textContent;
    for (const image of parsed.findAll("img[src]")) pointAtVault(image, sourcePath);
    markLinks(parsed, sourcePath);
    const blocks = parsed.findAll("pre > code[class^='language-']");
    el.append(...parsed.childNodes);
    const context = {
      docId: sourcePath,
      sourcePath,
      frontmatter: properties,
      addChild: (child) => void component.addChild(child),
      getSectionInfo: () => null,
    };
    for (const processor of shell.postProcessors) await processor(el, context);
    await Promise.all(blocks.map((codeEl) => processCodeBlock(codeEl, context)));
  }
}

function processCodeBlock(codeEl, context) {
  const language = codeEl.className.slice("language-".length);
  const processor = shell.codeBlockProcessors.get(language);
  if (!processor) return undefined;
  const el = createDiv(`block-language-${language}`);
  codeEl.parentElement.replaceWith(el);
  return processor(codeEl.textContent.replace(/\n$/, ""), el, context);
}

const unescapeAddress = (address) =>
  address.replace(/(%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`a=${run}`).get("a"));

function pointAtVault(image, sourcePath) {
  if (isOutside(image.getAttr("src"))) return;
  const file = resolve(unescapeAddress(image.getAttr("src")), sourcePath);
  image.setAttr("src", file && URL.createObjectURL(new Blob([shell.disk.read(file.path)])));
}

function markLinks(el, sourcePath) {
  for (const link of el.findAll("a[href]")) {
    const [address, isWikilink] = [link.getAttr("href"), link.hasClass("internal-link")];
    if (!isWikilink && isOutside(address)) {
      link.addClass("external-link");
      continue;
    }
    link.dataset.href = isWikilink ? address : unescapeAddress(address);
    link.addClass("internal-link");
    link.toggleClass("is-unresolved", !resolve(link.dataset.href, sourcePath));
  }
}

export async function renderNote(file, text, parentEl, component) {
  const pageEl = parentEl.createDiv("markdown-preview-sizer markdown-preview-section");
  pageEl.createDiv({ cls: "inline-title", text: file.basename });
  const { properties } = splitNote(text);
  if (properties !== undefined) drawProperties(pageEl, properties);
  markLinks(pageEl, file.path);
  pageEl.on("click", "a.internal-link", (event, link) => {
    event.preventDefault();
    shell.app.workspace.openLinkText(link.dataset.href, file.path, Keymap.isModEvent(event));
  });
  await MarkdownRenderer.render(shell.app, text, pageEl, file.path, component);
}
