import type { App, SettingDefinition, SettingDefinitionItem } from "obsidian";
import type { Credentials } from "../../core/ports";
import { storeCredential, storedCredentials } from "../host/credentials";

/** Starts the key of each control whose value stays on this device. */
const DEVICE_KEY = "device:";

export function serviceRows(): SettingDefinitionItem {
  const secret = (name: keyof Credentials, service: string, desc: string): SettingDefinition => {
    return { name: `${service} key`, desc, control: { type: "secret", key: DEVICE_KEY + name } };
  };
  return {
    type: "group",
    heading: "Services",
    items: [
      {
        name: "Look up PDFs as they are ingested",
        desc: "Sends each PDF's identifier, or else its title, to Crossref and others, for the publisher's details. The PDF is never sent.",
        control: { type: "toggle", key: "looksUpPdfs" },
      },
      {
        name: "Contact address",
        desc: "Optional, and kept on this device. Crossref answers faster with an e-mail address, and Unpaywall needs one.",
        control: { type: "text", key: `${DEVICE_KEY}contact`, placeholder: "you@example.org" },
      },
      secret("openalex", "OpenAlex", "Optional. A free key gives ten times the daily budget."),
      secret("semanticscholar", "Semantic Scholar", "Optional. Without one it is often busy."),
      secret("pubmed", "PubMed", "Optional."),
    ],
  };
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
