import { type YamlMap, asList, asMap, asText } from "../../markdown/yaml/read";
import { type CopyRecord, readRecord, setRecord } from "../record";

/** Changes a copy's entry in the record of its page. Null removes the entry. */
export function withCopyEntry(text: string, { file }: Pick<CopyRecord, "file">, changes: YamlMap | null): string {
  const copies = asList(readRecord(text).values.copies).flatMap((entry) => {
    if (asText(asMap(entry).file) !== file) return [entry];
    return changes ? [{ ...asMap(entry), ...changes }] : [];
  });
  return setRecord(text, { copies });
}
