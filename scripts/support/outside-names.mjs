import { readFileSync, readdirSync } from "node:fs";
import ts from "typescript";
import { inProject } from "./project.mjs";

const HOST_TYPES = ["obsidian/obsidian.d.ts", "@codemirror/state/dist/index.d.ts", "@codemirror/view/dist/index.d.ts"];

function filesIn(folder, pattern) {
  return readdirSync(inProject(folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => inProject(folder, name));
}

/** The members of a file's interfaces and object types. They may describe something outside, as those for pdf.js do. */
function typeMembersIn(code) {
  const names = [];
  const visit = (node) => {
    if (ts.isTypeElement(node) && node.name) names.push(node.name.text);
    ts.forEachChild(node, visit);
  };
  visit(
    ts.createSourceFile("file.ts", code, {
      languageVersion: ts.ScriptTarget.Latest,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    }),
  );
  return names;
}

/** Every name by which strict TypeScript lets the plugin call the outside, or be called by it. */
export function namesKnownOutside() {
  const read = (path) => readFileSync(path, "utf8");
  const words = (path) =>
    read(path)
      .replace(/\/\*[^]*?\*\//g, "")
      .match(/[\w$]+/g) ?? [];
  const platform = filesIn("node_modules/typescript/lib", /^lib\.(es|dom).*\.d\.ts$/);
  const host = HOST_TYPES.map((path) => inProject("node_modules", path));
  const own = [inProject("main.ts"), ...filesIn("src", /^(?!cli[\\/]).*\.ts$/)];
  return new Set([...[...platform, ...host].flatMap(words), ...own.map(read).flatMap(typeMembersIn)]);
}
