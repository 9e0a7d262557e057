import type { YamlMap } from "../../markdown/yaml/read";

/** One question, whose reply is JSON of a given shape. */
export interface Prompt {
  /** Names the shape, in letters and underscores. */
  name: string;
  system: string;
  user: string;
  schema: object;
}

export interface Completion {
  text: string;
  /** Why the text is not a whole answer, if it is not. */
  stopped: "cut off" | "refused" | null;
  /** As the server counts them. Zero when it does not say. */
  tokens: { sent: number; received: number };
}

interface Call {
  url: URL;
  model: string;
  key: string | undefined;
  prompt: Prompt;
}

/** How one kind of server is asked, and how it answers. */
export interface Provider {
  request(call: Call): { path: string; headers: Record<string, string>; body: object };
  read(reply: YamlMap): Completion;
}

/** In tokens. Every prompt is kept small enough to fit the window together with its reply. */
export const [WINDOW, LONGEST_REPLY] = [8192, 2500];
/** Hosted models may reason before they answer, and that counts as part of the reply. */
export const LONGEST_HOSTED_REPLY = 4 * LONGEST_REPLY;

export function messagesOf({ system, user }: Prompt): object[] {
  return [
    { role: "system", content: system },
    { role: "user", content: user },
  ];
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { Authorization: `Bearer ${key}` } : {};
}

export function tokensOf(sent: unknown, received: unknown): Completion["tokens"] {
  const count = (value: unknown): number => (Number.isSafeInteger(value) ? Math.max(0, value as number) : 0);
  return { sent: count(sent), received: count(received) };
}
