import { scanBlocks } from "../markdown/auto-blocks";
import { findLinks } from "../markdown/links";
import { applySplices } from "../markdown/splice";
import { isInside } from "../text/paths";
import { isReadOutput, twinSplices, twinnable } from "../wiki/links/dual-links";
import type { Page } from "../wiki/page";
import type { Wiki } from "../wiki/wiki";
import type { WikiDraft } from "../wiki/wiki-draft";

/** Comes last, so that no renderer need know of twins. Checksums and comparisons of blocks ignore them. */
export async function refreshDualLinks(draft: WikiDraft, before: Wiki): Promise<void> {
  const { dualLinks, paths } = before.settings;
  if (dualLinks === "off" && ![...before.pages.values()].some(({ twins }) => twins)) return;
  const isDual = ({ path, properties }: Page): boolean =>
    dualLinks === "all" || (dualLinks === "outputs" && (isReadOutput(properties) || isInside(path, paths.outputs)));
  const due = [...(await draft.wiki()).pages.values()].filter(
    (page) =>
      !page.problem &&
      (isDual(page)
        ? page.twins !== "all" && (page.generatedTargets !== "" || isReadOutput(page.properties))
        : page.twins),
  );
  for (const [index, page] of due.entries()) {
    await draft.task.step("Writing dual links", index, due.length);
    await draft.edit(page.path, (text) =>
      applySplices(
        text,
        twinSplices(text, twinnable(findLinks(text), scanBlocks(text).blocks, page.properties), isDual(page)),
      ),
    );
  }
}
