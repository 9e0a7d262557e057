import { isSafeName, nameKey } from "../../markdown/names";
import { extensionOf, isInside, leavesWiki } from "../../text/paths";
import { BUILT_IN_PROPERTIES } from "../sources/properties";
import { type Binding, DEFAULT_PATHS, SETTINGS_FILE, type Settings, bindingsOf, isPlace } from "./settings";

/** Why these settings cannot be used, or null. */
export function settingsFault(settings: Settings): string | null {
  const names = settings.axes.map(({ name }) => name);
  const bindings = bindingsOf(settings);
  const faults = [
    ...names.map((name, index) => axisNameFault(name, names.slice(0, index))),
    ...bindings.map(pathFault),
    ...bindings.flatMap((binding) => bindings.map((other) => overlapFault(binding, other))),
  ];
  return faults.find((fault) => fault !== null) ?? null;
}

export function axisNameFault(name: string, others: readonly string[]): string | null {
  if (!/^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}\p{N}_-]*$/u.test(name) || !isSafeName(name)) {
    return `"${name}" cannot name an axis. Use one lower-case word, or words joined by hyphens.`;
  }
  if (isPlace(name) || BUILT_IN_PROPERTIES.has(name) || name in Object.prototype) {
    return `"${name}" is the name of a built-in property or folder. Choose another name for the axis.`;
  }
  return others.includes(name) ? `There is already an axis named "${name}".` : null;
}

function pathFault({ name, kind, path }: Binding): string | null {
  const what = `The ${name} ${kind}`;
  const segments = path.split("/").filter((segment) => segment !== "..");
  if (path === "" || segments.length === 0)
    return `${what} needs a name of its own, not the wiki's folder or one above it.`;
  if (leavesWiki(path) && name !== "inbox") return `${what} must be inside the wiki.`;
  const unsafe = segments.find((segment) => !isSafeName(segment));
  if (unsafe !== undefined) {
    return `${what} cannot be "${path}". Use a relative path of short names, with no leading dot and none of : * ? " < > | # ^ [ ] % $`;
  }
  const extension = isPlace(name) ? extensionOf(DEFAULT_PATHS[name]) : "";
  if (kind === "file" && !path.endsWith(`.${extension}`)) return `${what} must end in .${extension}.`;
  return nameKey(path) === SETTINGS_FILE ? `${what} cannot be ${SETTINGS_FILE}, which holds the settings.` : null;
}

function overlapFault(binding: Binding, other: Binding): string | null {
  if (binding.name === other.name) return null;
  const [path, otherPath] = [nameKey(binding.path), nameKey(other.path)];
  if (path === otherPath)
    return `The ${binding.name} ${binding.kind} and the ${other.name} ${other.kind} cannot share a path.`;
  // What lies in the inbox gets ingested and what lies among the copies is never read as a page.
  const isExclusive = other.name === "inbox" || (other.name === "raw" && binding.name !== "inbox");
  return isExclusive && isInside(path, otherPath)
    ? `The ${binding.name} ${binding.kind} cannot be inside the ${other.name} folder.`
    : null;
}
