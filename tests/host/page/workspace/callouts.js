import { setIcon } from "../ui/icons.js";

const MARKER = /^\[!([^\]|]+)(?:\|[^\]]*)?\]([+-]?) */;

const KINDS = [
  ["abstract summary tldr", "clipboard-list", "cyan"],
  ["info", "info", "blue"],
  ["todo", "circle-check", "blue"],
  ["tip hint important", "flame", "cyan"],
  ["success check done", "check", "green"],
  ["question help faq", "circle-help", "orange"],
  ["warning caution attention", "triangle-alert", "orange"],
  ["failure fail missing", "x", "red"],
  ["danger error", "zap", "red"],
  ["bug", "bug", "red"],
  ["example", "list", "purple"],
  ["quote cite", "quote", "gray"],
];

/** Turns a rendered block quotation that opens with `[!type]` into a callout. */
export function upgradeToCallout(quoteEl) {
  const firstParagraph = quoteEl.firstElementChild;
  const opening = firstParagraph?.firstChild;
  const [marker, written, fold] = (opening instanceof Text && MARKER.exec(opening.data)) || [];
  if (!marker) return;
  opening.deleteData(0, marker.length);
  const type = written.toLowerCase();
  const [, icon = "pencil", colour = "blue"] = KINDS.find(([names]) => names.split(" ").includes(type)) ?? [];

  const calloutEl = createDiv({ cls: "callout", attr: { "data-callout": type, "data-colour": colour } });
  const titleEl = calloutEl.createDiv("callout-title");
  setIcon(titleEl.createDiv("callout-icon"), icon);
  const textEl = titleEl.createDiv("callout-title-inner");
  while (firstParagraph.firstChild && firstParagraph.firstChild.nodeName !== "BR")
    textEl.append(firstParagraph.firstChild);
  if (textEl.textContent === "") textEl.setText(type[0].toUpperCase() + type.slice(1));
  firstParagraph.firstChild?.detach();
  if (!firstParagraph.firstChild) firstParagraph.detach();
  if (quoteEl.firstElementChild) calloutEl.createDiv("callout-content").append(...quoteEl.childNodes);

  if (fold) {
    calloutEl.addClass("is-collapsible");
    calloutEl.toggleClass("is-collapsed", fold === "-");
    setIcon(titleEl.createDiv("callout-fold"), "chevron-down");
    titleEl.addEventListener("click", () => calloutEl.classList.toggle("is-collapsed"));
  }
  quoteEl.replaceWith(calloutEl);
}
