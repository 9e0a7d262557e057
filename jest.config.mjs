export default {
  testEnvironment: "node",
  roots: ["<rootDir>/tests"],
  testMatch: ["**/*.test.{js,ts}"],
  transform: { "\\.[mc]?[jt]s$": "<rootDir>/tests/support/transform.cjs" },
  // These packages ship only as ES modules.
  transformIgnorePatterns: ["/node_modules/(?!(node-diff3|porter2)/)", "/main\\.js$"],
  testTimeout: 30_000,
};
