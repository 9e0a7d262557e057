import type { SettingDefinitionItem } from "obsidian";
import { testConnection } from "../../core/discovery/assist/model";
import type { LiveWiki } from "../live-wiki";
import { textButton } from "../ui/controls";
import { announce } from "../ui/toasts";
import type { Workbench } from "../workbench";
import { DEVICE_KEY } from "./services";

export function modelRows(bench: Workbench, live: LiveWiki): SettingDefinitionItem[] {
  const text = (name: string, placeholder: string) => ({ type: "text", key: DEVICE_KEY + name, placeholder }) as const;
  const providers = {
    "": "Tell from the address",
    openai: "OpenAI-compatible",
    ollama: "Ollama",
    anthropic: "Anthropic",
  };
  return [
    {
      name: "Model address",
      desc: "Optional, and kept on this device. A language model can summarise papers and answer questions. It is sent passages only when you ask, and what it writes is checked against them.",
      control: text("modelUrl", "http://localhost:11434"),
    },
    { name: "Model name", desc: "As the server names it.", control: text("modelName", "") },
    {
      name: "Model key",
      desc: "Only if the server asks for one.",
      control: { type: "secret", key: `${DEVICE_KEY}model` },
    },
    { name: "Provider", control: { type: "dropdown", key: `${DEVICE_KEY}modelProvider`, options: providers } },
    {
      name: "Requests at once",
      desc: "One suits a slow server. The default is 3, and 1 for Ollama.",
      control: text("modelParallel", ""),
    },
    {
      name: "Connection",
      desc: "Sends one short question, with nothing of your wiki in it.",
      render: ({ controlEl }) => {
        textButton(controlEl, "Test connection", async () => {
          const { modelUrl, modelName } = live.open.host.outside.credentials();
          if (!modelUrl || !modelName) return announce(`Fill in “Model ${modelUrl ? "name" : "address"}” first.`);
          announce(await bench.wikis.work((task) => testConnection(live.open.host, task)));
        });
      },
    },
  ];
}
