export default {
  testEnvironment: "node",
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.{js,ts}"],
  transform: { "\\.[mc]?[jt]s$": "<rootDir>/tests/support/transform.cjs" },
  // These packages ship only as ES modules.
  transformIgnorePatterns: ["/node_modules/(?!(node-diff3|porter2|pdfjs-dist)/)", "/main\\.js$"],
  setupFiles: ["<rootDir>/tests/support/no-network.js"],
  testTimeout: 30_000,
};
