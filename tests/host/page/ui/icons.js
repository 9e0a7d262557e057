import { shell } from "../shell.js";

const SVG_ATTRIBUTES = `xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24" fill="none"
  stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"`;

/** The app's own arrow on anything that folds. */
const APP_ICONS = { "right-triangle": '<path d="m4 8 8 8 8-8"/>' };
const parsed = new Map();

export function getIcon(id) {
  const name = id.replace(/^lucide-/, "");
  const shapes = APP_ICONS[name] ?? shell.icons[name];
  if (!shapes) return null;
  if (!parsed.has(name)) {
    const cls = name in APP_ICONS ? name : `lucide-${name}`;
    const source = `<svg ${SVG_ATTRIBUTES} class="svg-icon ${cls}">${shapes.replace(/\s*\n\s*/g, " ").replace(/(^|>) (<|$)/g, "$1$2")}</svg>`;
    parsed.set(name, new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
  }
  return document.importNode(parsed.get(name), true);
}

/** The app draws nothing for an unknown name, which no test would notice. It also clears `el`, as here. */
export function setIcon(el, id) {
  const icon = getIcon(id);
  if (!icon) throw new Error(`There is no icon named "${id}"`);
  el.replaceChildren(icon);
}

export function setTooltip(el, tooltip, options) {
  el.setAttr("aria-label", tooltip);
  if (options?.placement) el.setAttr("data-tooltip-position", options.placement);
}

export function addIconButton(parent, { icon, label, cls = "", onClick }) {
  const el = parent.createDiv(`clickable-icon ${cls}`.trim());
  setIcon(el, icon);
  setTooltip(el, label);
  el.addEventListener("click", onClick);
  return el;
}
