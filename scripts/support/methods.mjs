// A class's method is not enumerable, so it is never stored, and stored data is never called. A name that the bundle
// only defines as a method and calls can therefore be changed throughout, unless something outside knows it too.
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";

const CAPITALS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const SECONDS = [...CAPITALS, ..."abcdefghijklmnopqrstuvwxyz0123456789"];
const SHORT_NAMES = CAPITALS.flatMap((first) => SECONDS.map((second) => first + second));

/** Sorts each mention of a property into definitions of methods, calls, and the names that occur in any other way. */
function survey(code) {
  const [methods, calls, others] = [[], [], new Set()];
  fullAncestor(parse(code, { ecmaVersion: "latest" }), (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    if (node.type === "CallExpression" && node.callee.property?.type === "TemplateLiteral")
      throw new Error(
        `Methods are renamed, so a name cannot be put together: ${code.slice(node.start, node.callee.end)}`,
      );
    if (node.type === "MethodDefinition" && !node.computed && node.key.type === "Identifier") methods.push(node);
    else if (node.type === "MemberExpression" && !node.computed) {
      if (parent.type === "CallExpression" && parent.callee === node) calls.push(node.property);
      else others.add(node.property.name);
    } else if (node.type === "Literal") others.add(node.value);
    else if (node.type === "TemplateLiteral") others.add(node.quasis[0].value.cooked);
    else
      for (const { key } of node.type === "ObjectPattern" ? node.properties : [node])
        others.add(key?.name ?? key?.value);
  });
  return { methods, calls, others };
}

/** Drops the methods that nothing names, which tree shaking cannot, and shortens those that are only called. */
export function withShortMethods(code, knownOutside) {
  const { methods, calls, others } = survey(code);
  const called = new Set(calls.map(({ name }) => name));
  const defined = new Set(methods.map(({ key }) => key.name));
  const isKept = (name) => others.has(name) || knownOutside.has(name) || name === "constructor";
  const free = SHORT_NAMES.filter((name) => !isKept(name) && !called.has(name) && !defined.has(name));
  const long = [...defined].filter((name) => !isKept(name) && called.has(name) && name.length > 2);
  const shortened = new Map(long.slice(0, free.length).map((name, at) => [name, free[at]]));
  const renamed = [...methods.map(({ key }) => key), ...calls].filter(({ name }) => shortened.has(name));
  const dropped = methods.filter(({ key: { name } }) => !isKept(name) && !called.has(name));
  return edited(code, [...dropped, ...renamed], ({ name }) => shortened.get(name) ?? ";");
}

/** Replaces nodes. One that lies within another goes with it. */
function edited(code, nodes, replacementOf) {
  let [text, copied] = ["", 0];
  for (const node of nodes.toSorted((a, b) => a.start - b.start)) {
    if (node.start < copied) continue;
    text += code.slice(copied, node.start) + replacementOf(node);
    copied = node.end;
  }
  return text + code.slice(copied);
}
