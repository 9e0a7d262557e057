// Minifiers shorten variables but not properties. TypeScript lets only its own class name a private member, so that
// class's text shows every use, and the member can be shortened as well. One with any doubtful use keeps its name.
import { readFile } from "node:fs/promises";
import ts from "typescript";

const MARK = "$private";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** Obsidian's base classes have members that they do not declare, so nothing is shortened to a name such as `id`. */
const SHORT_WORDS = LETTERS.flatMap((first) => ["", ...LETTERS].map((second) => first + second));

function descendants(node, found = []) {
  ts.forEachChild(node, (child) => {
    found.push(child);
    descendants(child, found);
  });
  return found;
}

const isPrivate = (member) => ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private;
const isThis = (node) => node?.kind === ts.SyntaxKind.ThisKeyword;

/** The class whose instance `this` is at that place, if any. */
function ownerOfThis(node) {
  const gives = (outer) => ts.isClassElement(outer) || (ts.isFunctionLike(outer) && !ts.isArrowFunction(outer));
  return ts.findAncestor(node, gives)?.parent;
}

/** What an identifier reads a property of: an expression, null if that cannot be told, or undefined if it reads none. */
function objectOf(identifier) {
  const { parent } = identifier;
  if (ts.isPropertyAccessExpression(parent) && parent.name === identifier) return parent.expression;
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === identifier)
    if (ts.isObjectBindingPattern(parent.parent)) {
      const holder = parent.parent.parent;
      return ts.isVariableDeclaration(holder) && !parent.dotDotDotToken ? (holder.initializer ?? null) : null;
    }
  if (ts.isObjectLiteralElement(parent) && parent.name === identifier && ts.isAssignmentTarget(parent.parent))
    return null;
  return undefined;
}

/** A parameter that declares a member is also a variable of the constructor. */
function isVariable(identifier) {
  const { parent } = identifier;
  if (parent.propertyName === identifier) return false;
  const namesProperty =
    ts.isPropertyAccessExpression(parent) || ts.isObjectLiteralElement(parent) || ts.isClassElement(parent);
  return !namesProperty || parent.name !== identifier || ts.isShorthandPropertyAssignment(parent);
}

/** `{ name }` stands for a property and a variable, of which only one may be marked. */
function respelt(identifier, asProperty, asVariable) {
  const { parent, text } = identifier;
  const spelling = (isMarked) => (isMarked ? text + MARK : text);
  const isPattern = ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent) && !parent.dotDotDotToken;
  const isShorthand =
    parent.name === identifier && (ts.isShorthandPropertyAssignment(parent) || (isPattern && !parent.propertyName));
  return isShorthand ? `${spelling(asProperty)}:${spelling(asVariable)}` : spelling(true);
}

/** The edits that mark one member, given the class's identifiers of that spelling. */
function marking(owner, declarations, identifiers) {
  const uses = identifiers.filter((identifier) => objectOf(identifier) !== undefined);
  if (!uses.every((use) => isThis(objectOf(use)) && ownerOfThis(use) === owner)) return [];
  const constructor = declarations.find(ts.isParameter)?.parent;
  return identifiers.flatMap((node) => {
    const asProperty = uses.includes(node) || declarations.some(({ name }) => name === node);
    const asVariable = isVariable(node) && Boolean(ts.findAncestor(node, (outer) => outer === constructor));
    return asProperty || asVariable
      ? { from: node.getStart(), to: node.end, text: respelt(node, asProperty, asVariable) }
      : [];
  });
}

/** `this[name]`, `{ ...this }` and their like reach members without spelling them. */
function reachesAnyMember(node) {
  if (ts.isBindingElement(node)) return Boolean(node.dotDotDotToken) && isThis(node.parent.parent.initializer);
  if (ts.isCallExpression(node))
    return node.arguments.some(isThis) && /^(Object|Reflect|JSON)\./.test(node.expression.getText());
  return (
    (ts.isElementAccessExpression(node) || ts.isSpreadAssignment(node) || ts.isForInStatement(node)) &&
    isThis(node.expression)
  );
}

function editsOf(owner) {
  const nodes = descendants(owner);
  if (nodes.some(reachesAnyMember)) return [];
  const members = owner.members.flatMap((member) =>
    ts.isConstructorDeclaration(member) ? [...member.parameters] : member,
  );
  const privates = members.filter((member) => isPrivate(member) && ts.isIdentifier(member.name));
  return [...new Set(privates.map(({ name }) => name.text))].flatMap((name) => {
    const spelt = nodes.filter(({ text }) => text === name);
    const declarations = privates.filter((member) => member.name.text === name);
    return spelt.every(ts.isIdentifier) ? marking(owner, declarations, spelt) : [];
  });
}

/** Gives the private members of a TypeScript file's classes an ending by which esbuild knows them. */
export function withPrivatesMarked(code) {
  const file = ts.createSourceFile("file.ts", code, ts.ScriptTarget.Latest, true);
  const edits = descendants(file).filter(ts.isClassLike).flatMap(editsOf);
  return edits
    .sort((a, b) => b.from - a.from)
    .reduce((edited, { from, to, text }) => edited.slice(0, from) + text + edited.slice(to), code);
}

/** TypeScript lets `thing["name"]` reach a private member from outside its class. */
const BRACKETED = /(?:\b[a-z]\w*|\))(?:!|\?\.)?\[["'`](\w+)["'`]\]/g;

export const shortenPrivateMembers = {
  name: "shorten-private-members",
  setup(build) {
    if (!build.initialOptions.minify) return;
    build.initialOptions.mangleProps = /\$private$/;
    build.initialOptions.mangleCache = Object.fromEntries(SHORT_WORDS.map((word) => [word, false]));
    const bracketed = [];
    build.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const code = await readFile(path, "utf8");
      for (const [use, name] of code.matchAll(BRACKETED)) bracketed.push({ use, name, path });
      return { contents: /\bprivate\s/.test(code) ? withPrivatesMarked(code) : code, loader: "ts" };
    });
    build.onEnd(({ mangleCache = {} }) => ({
      errors: bracketed
        .filter(({ name }) => mangleCache[name + MARK])
        .map(({ use, path }) => ({ text: `${path}: ${use} may name a private member, which is renamed. Use a dot.` })),
    }));
  },
};

/** esbuild renames the assignment that a constructor's parameter stands for, but declares the field by its old name. */
export function withoutMarks(bundle) {
  const cleared = bundle.replace(/(?<=[{};])[\w$]+\$private(;|(?=\}))/g, "");
  const at = cleared.indexOf(MARK);
  if (at >= 0) throw new Error(`A private member was not renamed: ${cleared.slice(Math.max(0, at - 60), at + 20)}`);
  return cleared;
}
