// `function f(x){return y}` is longer than `f=x=>y`, and the minifiers leave a declared function as it is.
import { parse } from "acorn";
import { ancestor } from "acorn-walk";

const isOrdinaryFunction = ({ type }) => type === "FunctionDeclaration" || type === "FunctionExpression";

/** The functions that read what an arrow lacks, and the names that are used as only a constructor can be. */
function survey(program) {
  const [bound, constructors] = [new Set(), new Set()];
  const binds = (_, ancestors) => bound.add(ancestors.findLast(isOrdinaryFunction));
  ancestor(program, {
    ThisExpression: binds,
    MetaProperty: binds,
    Identifier: (node, ancestors) => node.name === "arguments" && binds(node, ancestors),
    NewExpression: ({ callee }) => constructors.add(callee.name),
    Class: ({ superClass }) => constructors.add(superClass?.name),
    BinaryExpression: ({ operator, right }) => operator === "instanceof" && constructors.add(right.name),
    MemberExpression: ({ object, property }) => property.name === "prototype" && constructors.add(object.name),
  });
  return { bound, constructors };
}

/** Rewrites a script's top-level functions as arrows. They are moved to its start, as the language would hoist them. */
export function withArrows(code) {
  const program = parse(code, { ecmaVersion: "latest" });
  const { bound, constructors } = survey(program);
  const functions = program.body.filter(
    (node) =>
      node.type === "FunctionDeclaration" && !node.generator && !bound.has(node) && !constructors.has(node.id.name),
  );
  const arrows = functions.map(({ id, async, body }) => {
    const parameters = code.slice(id.end, body.start).trim();
    return `var ${id.name}=${async ? "async" : ""}${parameters}=>${code.slice(body.start, body.end)};`;
  });
  const start = program.body.find(({ directive }) => !directive)?.start ?? code.length;
  const between = [...functions, { start: code.length }].map((node, at) =>
    code.slice(functions[at - 1]?.end ?? start, node.start),
  );
  return code.slice(0, start) + arrows.join("") + between.join(";");
}
