// The version is written in four files, which must agree.
import { join } from "node:path";
import { readJson, writeJson } from "./json-file.mjs";
import { Problem } from "./terminal.mjs";

const FILES = { npm: "package.json", lock: "package-lock.json", manifest: "manifest.json", versions: "versions.json" };
/** The only form that Obsidian takes. */
const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)$/;

const readAll = (root) =>
  Object.fromEntries(Object.entries(FILES).map(([part, name]) => [part, readJson(join(root, name))]));
const isOlder = (version, other) => version.localeCompare(other, "en", { numeric: true }) < 0;

function requireForm(version) {
  if (!VERSION.test(version)) throw new Problem(`"${version}" is not a version. Give three numbers, such as 1.2.0.`);
}

/** The project's version. It refuses when a file, or the tag being published, has another. */
export function agreedVersion(root, tag) {
  const { npm, lock, manifest, versions } = readAll(root);
  const { version, minAppVersion } = manifest;
  requireForm(version);
  const later = Object.keys(versions).find((each) => isOlder(version, each));
  const faults = [
    npm.version !== version && `${FILES.npm} has ${npm.version}`,
    ...[lock, lock.packages[""]].map((part) => part.version !== version && `${FILES.lock} has ${part.version}`),
    versions[version] !== minAppVersion && `${FILES.versions} lacks "${version}": "${minAppVersion}"`,
    later && `${FILES.versions} already has ${later}`,
    tag !== undefined && tag !== version && `the tag is ${tag}`,
  ].filter(Boolean);
  if (faults.length === 0) return version;
  throw new Problem(
    `${FILES.manifest} has version ${version}, but ${[...new Set(faults)].join(", and ")}.\n` +
      'Run "npm run release VERSION" to bring the files into step, and tag that commit VERSION.',
  );
}

export function setVersion(root, version) {
  requireForm(version);
  const all = readAll(root);
  const later = Object.keys(all.versions).find((each) => isOlder(version, each));
  if (later) throw new Problem(`${version} is older than ${later}, which ${FILES.versions} has. Give a later version.`);
  for (const part of [all.npm, all.lock, all.lock.packages[""], all.manifest]) part.version = version;
  all.versions[version] = all.manifest.minAppVersion;
  for (const [part, name] of Object.entries(FILES)) writeJson(join(root, name), all[part]);
}
