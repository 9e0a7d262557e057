import { toBytes } from "../../../text/utf8";
import { holds, same } from "../check";
import { BINARY, type Cases, WINDOWS_TEXT } from "./cases";

export const STATE_CASES: Cases = {
  async "state that was never written is absent, and removing it is no error"({ state }) {
    same(await state.list("device"), [], "the listing");
    same(await state.read("device/1.json"), null, "reading");
    await state.remove("device/1.json");
  },

  async "state is written exactly, over what was there"({ state }) {
    for (const content of [BINARY, toBytes(WINDOWS_TEXT), BINARY.subarray(3, 9), toBytes("")]) {
      await state.write("device/1.blob", content);
      await holds(state, "device/1.blob", content);
    }
  },

  async "a listing of state gives the names of the files directly in a folder"({ state }) {
    for (const path of ["lease", "a/1.json", "a/1.done", "a/inner/2.json", "b/3.json"]) await state.write(path, BINARY);
    await state.remove("a/1.done");
    same(await state.list("a"), ["1.json"], "the listing");
  },

  async "a new state file is written only while its name is free"({ state }) {
    same(await state.writeNew("lease", toBytes("first")), true, "the first claim");
    same(await state.writeNew("lease", toBytes("second")), false, "the second claim");
    await holds(state, "lease", "first");
    await state.remove("lease");
    same(await state.writeNew("lease", toBytes("third")), true, "a claim after removal");
  },

  async "of many claims to one state file at once, exactly one succeeds"({ state }) {
    const claims = ["one", "two", "three", "four", "five"];
    const granted = await Promise.all(claims.map((claim) => state.writeNew("lease", toBytes(claim))));
    same(granted.filter(Boolean).length, 1, "the number granted");
    await holds(state, "lease", claims[granted.indexOf(true)] ?? "");
  },
};
