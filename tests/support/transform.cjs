const { transformSync } = require("esbuild");

/** Jest runs CommonJS, in which `import()` must become `require()`. */
const OPTIONS = { format: "cjs", target: "node20", supported: { "dynamic-import": false } };

module.exports = {
  process(source, path) {
    const loader = path.endsWith(".ts") ? "ts" : "js";
    return transformSync(source, { ...OPTIONS, loader, sourcemap: "inline", sourcefile: path });
  },
};
