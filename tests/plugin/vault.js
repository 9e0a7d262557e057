import { decide } from "../../src/core/papers/terms/review";
import { filesFrom, launch } from "../host/index.js";
import { clip, newWiki } from "../support/wiki";

export const PAPERS = {
  vale: clip({
    abstract:
      "We measured sediment flux in an estuary with an acoustic Doppler current profiler (ADCP). Sediment flux fell by 1.5% per kilometre.",
    doi: "10.5555/silt.4",
    keywords: ["turbidity maximum"],
  }),
  moor: clip({
    title: "Sediment flux rises towards the sea",
    author: ["Björn ter Moor"],
    published: "2019-02-01",
    keywords: ["salt marsh", "turbidity maximum"],
    abstract:
      "We surveyed a salt marsh with an acoustic Doppler current profiler (ADCP). We found that sediment flux rose by 4% per kilometre.",
    body: "## Methods\n\nThe salt marsh was also mapped by lidar, from an aircraft, at low water on three days in the spring.\n",
  }),
};

const FLUX = { axis: "observables", canonical: "sediment flux", aliases: ["silt transport"] };

/** The files of a vault whose folder "Lit" is a wiki of two papers and one term. */
export async function vaultWithWiki(prepare = async () => {}) {
  const wiki = await newWiki();
  await wiki.ingest(PAPERS.vale, PAPERS.moor);
  await wiki.run(decide([{ kind: "approve", term: FLUX }]));
  await prepare(wiki);
  const files = Object.entries(filesFrom(wiki.root, "Lit")).filter(([path]) => !path.includes("/."));
  return { ...Object.fromEntries(files), "Draft.md": "" };
}

export async function launchWithWiki({ files, prepare, ...options } = {}) {
  return launch({ files: { ...(await vaultWithWiki(prepare)), ...files }, ...options });
}

export function inDialog(host, name) {
  return host.page.locator(".modal").last().getByRole("button", { name, exact: true });
}

export function field(host, name) {
  const row = host.page.locator(".modal .setting-item").filter({ has: host.page.getByText(name, { exact: true }) });
  return row.locator("input, textarea, select");
}

/** The text of every visible file but the log. */
export async function contents(host) {
  const paths = (await host.files()).filter((path) => !path.endsWith("log.md"));
  return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await host.read(path)])));
}
