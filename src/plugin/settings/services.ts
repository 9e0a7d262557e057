import type { App, SettingDefinition } from "obsidian";
import type { Credentials } from "../../core/ports";
import { storeCredential, storedCredentials } from "../host/credentials";

/** Starts the key of each control whose value stays on this device. */
export const DEVICE_KEY = "device:";

export const LOOK_UP_ROW: SettingDefinition = {
  name: "Look up PDFs as they are ingested",
  desc: "Sends each PDF's identifier, or else its title, to Crossref and others, for the publisher's details. The PDF is never sent.",
  control: { type: "toggle", key: "looksUpPdfs" },
};

export function serviceRows(): SettingDefinition[] {
  const secret = (name: keyof Credentials, service: string, desc: string): SettingDefinition => {
    return { name: `${service} key`, desc, control: { type: "secret", key: DEVICE_KEY + name } };
  };
  return [
    {
      name: "Contact address",
      desc: "Optional, and kept on this device. Crossref answers faster with an e-mail address, and Unpaywall needs one.",
      control: { type: "text", key: `${DEVICE_KEY}contact`, placeholder: "you@example.org" },
    },
    secret("openalex", "OpenAlex", "Optional. A free key gives ten times the daily budget."),
    secret("semanticscholar", "Semantic Scholar", "Optional. Without one it is often busy."),
    secret("pubmed", "PubMed", "Optional."),
    {
      name: "Embeddings address",
      desc: "With an address and a model, Query also searches by meaning. It sends this server what you type in the query box, and every paper's title and abstract, or else its generated gist. Your notes are never sent. Ollama or any OpenAI-compatible server will do. Kept on this device.",
      control: { type: "text", key: `${DEVICE_KEY}embeddingsUrl`, placeholder: "http://localhost:11434/v1" },
    },
    {
      name: "Embeddings model",
      desc: "As the server names it. Clear it to search by words alone.",
      control: { type: "text", key: `${DEVICE_KEY}embeddingsModel`, placeholder: "all-minilm" },
    },
    secret("embeddings", "Embeddings", "Only if the server asks for one."),
  ];
}

/** Undefined when the control is not one of this device's. */
export function deviceValue(app: App, key: string): string | undefined {
  return key.startsWith(DEVICE_KEY) ? (storedCredentials(app)[nameIn(key)] ?? "") : undefined;
}

export function setDeviceValue(app: App, key: string, value: unknown): void {
  storeCredential(app, nameIn(key), typeof value === "string" ? value : "");
}

function nameIn(key: string): keyof Credentials {
  return key.slice(DEVICE_KEY.length) as keyof Credentials;
}
