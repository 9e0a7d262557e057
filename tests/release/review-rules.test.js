// The community directory's rules, where the built files can show them. ESLint sees our source, but not the libraries.
import { readFileSync, readdirSync } from "node:fs";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { Linter } from "eslint";
import globals from "globals";
import manifest from "../../manifest.json";

const read = (path) => readFileSync(path, "utf8");
const code = read("main.js");
const FROM_OBSIDIAN = "activeDocument activeWindow createDiv createEl createFragment createSpan createSvg sleep";
/** smol-toml reaches it only under an option that we do not set. */
const UNREACHED = { Temporal: "readonly" };

jest.setTimeout(120_000);

describe("main.js", () => {
  const found = { patterns: [], modules: new Set(), members: new Set(), imports: 0 };
  beforeAll(() => {
    simple(parse(code, { ecmaVersion: 2022 }), {
      Literal: ({ regex, value }) => found.patterns.push(regex?.pattern ?? String(value)),
      TemplateElement: ({ value }) => found.patterns.push(value.raw),
      CallExpression: ({ callee, arguments: [name] }) => callee.name === "require" && found.modules.add(name.value),
      MemberExpression: ({ property }) => found.members.add(property.name),
      ImportExpression: () => found.imports++,
    });
  });

  test("has no lookbehind, which older iPhones cannot parse", () => {
    expect(found.patterns.length).toBeGreaterThan(1000);
    expect(found.patterns.filter((pattern) => /\(\?<[=!]/.test(pattern))).toEqual([]);
  });

  test("loads only what Obsidian provides on a phone", () => {
    expect([...found.modules].filter((name) => !/^@codemirror\//.test(name))).toEqual(["obsidian"]);
    expect(found.imports).toBe(0);
  });

  test("builds no HTML from text", () => {
    const unsafe = ["innerHTML", "outerHTML", "insertAdjacentHTML", "createContextualFragment", "sendBeacon"];
    expect(unsafe.filter((name) => found.members.has(name))).toEqual([]);
  });

  test("uses no Node global, runs no text as code, and makes requests only through Obsidian", () => {
    const provided = Object.fromEntries(FROM_OBSIDIAN.split(" ").map((name) => [name, "readonly"]));
    const messages = new Linter().verify(code, {
      languageOptions: { sourceType: "commonjs", globals: { ...globals.browser, ...provided, ...UNREACHED } },
      rules: {
        ...{ "no-undef": "error", "no-eval": "error", "no-new-func": "error" },
        "no-restricted-globals": ["error", "global", "fetch", "XMLHttpRequest", "WebSocket", "localStorage"],
      },
    });
    expect([...new Set(messages.map(({ message }) => message))]).toEqual([]);
  });

  test("carries the libraries' licences, none of them copyleft", () => {
    const notices = code.slice(code.indexOf("/*! Third-party licences"));
    for (const name of ["js-yaml", "minisearch", "diff"])
      expect(notices).toMatch(new RegExp(`^${name}: Copyright`, "m"));
    expect(notices).toMatch(/Permission is hereby granted/);
    expect(notices).toMatch(/Redistributions in binary form/);
    expect(notices).not.toMatch(/General Public License|\b[AL]?GPL\b|CPAL|Mozilla Public/);
  });
});

test("the manifest has a name and a description that the directory takes", () => {
  expect(manifest.id).toMatch(/^[a-z]+(-[a-z]+)*$/);
  expect(`${manifest.id} ${manifest.name} ${manifest.description}`).not.toMatch(/obsidian|plugin/i);
  expect(manifest.description).toMatch(/^[A-Z][\w ,.'-]{9,248}\.$/);
  expect(manifest).toMatchObject({ author: expect.stringMatching(/\S/), isDesktopOnly: false });
});

test("the style sheet loads nothing from the network, and overrides no theme", () => {
  expect(read("styles.css")).not.toMatch(/@import|url\(\s*["']?(https?:)?\/\/|!important/);
});

test("the style sheet has no nesting or color-mix, which iOS 16.0 lacks", () => {
  const rules = read("styles.css").replace(/\/\*[^]*?\*\/|@(media|container|keyframes|supports)[^{]*{/g, "");
  expect(rules.match(/{[^{}]*{|color-mix/g)).toBeNull();
});

test("the README names the licence and each scholarly service", () => {
  const letters = (text) => text.toLowerCase().replace(/[^a-z]/g, "");
  const folder = "src/core/services/scholarly";
  const services = readdirSync(folder).filter((name) => /: Service = /.test(read(`${folder}/${name}`)));
  expect(services.length).toBeGreaterThan(5);
  const readme = letters(read("README.md"));
  expect(services.filter((name) => !readme.includes(letters(name.replace(/\.ts$/, ""))))).toEqual([]);
  expect(readme).toContain("mitlicen");
});
