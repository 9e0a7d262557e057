import { parse } from "smol-toml";
import { type YamlMap, asMap } from "../../markdown/yaml/read";
import { messageOf } from "../../refusal";
import { decodeText } from "../../text/decode";
import type { WikiDraft } from "../../wiki/wiki-draft";
import type { Survey } from "./survey";

/** Dates and numbers come as text, as they do from YAML. A file that cannot be read costs a warning. */
export async function readToml(draft: WikiDraft, { files }: Survey, path: string): Promise<YamlMap> {
  try {
    const text = files.has(path) ? decodeText((await draft.bytes(path)) ?? new Uint8Array()) : "";
    if (text === null) throw new Error("It is not text");
    return asMap(
      JSON.parse(
        JSON.stringify(parse(text), (_, value: unknown) => (typeof value === "number" ? String(value) : value)),
      ),
    );
  } catch (error) {
    draft.warnings.push(
      `${path} is left out. ${messageOf(error).split("\n")[0]}. To bring it over, correct it before you adopt.`,
    );
    return {};
  }
}
