import type { Rule } from "../../rule";
import { VALE, plantText } from "../../sample";
import { withFenceClosed } from "./fences";
import { surveyBlocks } from "./survey";

export const openCodeFence: Rule = {
  code: "open-code-fence",
  title: "Code blocks that are never closed",
  severity: "error",
  about:
    "Everything after an unclosed code fence is code, so the page's AUTO block cannot be found, " +
    "and a new one cannot be added.",
  examples: [
    {
      story: "A snippet in your notes has no closing fence.",
      beforeRegenerating: true,
      plant: plantText(VALE, "## Notes\n", "## Notes\n\n```python\nflux = speed * load\n"),
    },
    {
      story: "A concept page is rewritten, and ends in an open fence.",
      plant: (draft) => draft.edit("methods/adcp.md", (text) => text.replace(/<!--[^]*/, "~~~\nping(2)\n")),
    },
  ],
  async check(context) {
    return (await surveyBlocks(context)).fenced.map(({ path, line }) => ({
      path,
      line,
      message:
        "The code block that starts here is never closed, so the rest of the page counts as code and its generated links cannot be kept up.",
      fixes: [{ label: "Close it", apply: async ({ draft }) => void (await draft.edit(path, withFenceClosed)) }],
    }));
  },
};
