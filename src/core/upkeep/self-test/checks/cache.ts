import { same } from "../check";
import { type Cases, WINDOWS_TEXT } from "./cases";

/** About what the text of a thesis takes. */
const LARGE = 1_000_000;

export const CACHE_CASES: Cases = {
  async "a key that was never set is a miss"({ cache }) {
    same(await cache.get("none"), undefined, "the value");
  },

  async "a value reads back, and the last one set stands"({ cache }) {
    await cache.set("other", "kept");
    for (const value of [{ text: WINDOWS_TEXT, pages: [1, null, { isLast: true }] }, "", 0]) {
      await cache.set("value", value);
      same(await cache.get("value"), value, "the value");
    }
    same(await cache.get("other"), "kept", "another key's value");
  },

  async "the text of a long document can be stored"({ cache }) {
    await cache.set("long", "silt ".repeat(LARGE / 5));
    const found = await cache.get("long");
    same(typeof found === "string" ? found.length : found, LARGE, "its length");
  },
};
