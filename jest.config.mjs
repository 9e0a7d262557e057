import { availableParallelism } from "node:os";

export default {
  testEnvironment: "node",
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.{js,ts}"],
  transform: { "\\.[mc]?[jt]s$": "<rootDir>/tests/support/transform.cjs" },
  // These packages ship only as ES modules.
  transformIgnorePatterns: ["/node_modules/(?!(node-diff3|porter2|pdfjs-dist)/)", "/main\\.js$"],
  setupFiles: ["<rootDir>/tests/support/no-network.js"],
  testTimeout: 30_000,
  // With two cores, the default would be one process, which mostly waits for the browser and never frees its memory.
  maxWorkers: Math.max(2, availableParallelism() - 1),
  workerIdleMemoryLimit: "1GB",
};
