const inCore = (...names) => names.map((name) => `^src/core/${name}`);

const FOUNDATIONS = [
  { name: "base", paths: inCore("text/", "task\\.ts$", "refusal\\.ts$", "ports\\.ts$", "pdf-port\\.ts$") },
  { name: "markdown", paths: inCore("markdown/") },
  { name: "changes", paths: inCore("changes/") },
  { name: "wiki", paths: inCore("wiki/") },
  { name: "formats-and-language", paths: inCore("formats/", "language/") },
  { name: "services", paths: inCore("services/") },
];
const AREAS = "intake|papers|evidence|discovery|writing|upkeep|workspace";
const OPEN_WIKI = "^src/core/open-wiki\\.ts$";
const PLUGIN = ["^main\\.ts$", "^src/plugin/"];
const COMMAND_LINE = "^src/cli/";
const OBSIDIAN = "(^|node_modules/)(obsidian|obsidian-typings|@obsidian-typings|@codemirror)(/|$)";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

/** Each rule lists what is allowed, so a new folder counts as a capability without being named here. */
const foundationRules = FOUNDATIONS.map(({ name, paths }, level) => {
  const allowed = FOUNDATIONS.slice(0, level + 1).flatMap((layer) => layer.paths);
  return forbid(`${name}-imports-only-downward`, { path: paths }, { path: "^src/core/", pathNot: allowed });
});

module.exports = {
  forbidden: [
    forbid("no-cycles", {}, { circular: true }),
    // An import that does not resolve would escape every other rule.
    forbid("no-unresolved-imports", {}, { couldNotResolve: true }),
    ...foundationRules,
    forbid("only-hosts-import-open-wiki", { path: "^src/core/" }, { path: OPEN_WIKI }),
    forbid("core-imports-no-host", { path: "^src/core/" }, { path: [...PLUGIN, COMMAND_LINE] }),
    forbid("plugin-imports-no-command-line", { path: PLUGIN }, { path: COMMAND_LINE }),
    forbid("command-line-imports-no-plugin", { path: COMMAND_LINE }, { path: PLUGIN }),
    forbid("shared-controls-import-no-capability", { path: "^src/plugin/ui/" }, { path: `^src/plugin/(${AREAS})/` }),
    forbid("only-the-plugin-imports-obsidian", { pathNot: PLUGIN }, { path: OBSIDIAN }),
    forbid("only-the-command-line-imports-node", { pathNot: COMMAND_LINE }, { dependencyTypes: ["core"] }),
  ],
  options: {
    // Counts imports of types too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    doNotFollow: { path: "node_modules" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "default", "types"],
      mainFields: ["module", "main", "types"],
    },
  },
};
