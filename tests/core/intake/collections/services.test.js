import { standInWeb } from "../../../support/web";
import { collectingWiki, reasons, statuses } from "./support";

describe("a MediaWiki's API", () => {
  const API = { adapter: "mediawiki-api", location: "https://silt.example/w/api.php" };

  /** It lists two pages at a time, and gives one text at a time, as a site does when they are long. */
  function site(revisions, hindrance = () => undefined) {
    const titles = Object.keys(revisions);
    return standInWeb(({ url }) => {
      const asked = Object.fromEntries(url.searchParams);
      const hindered = hindrance(asked);
      if (hindered) return hindered;
      if (asked.meta)
        return {
          json: { query: { general: { sitename: "Siltpedia", base: "https://silt.example/index.php?title=Main" } } },
        };
      if (asked.generator) {
        const from = Number(asked.gapcontinue ?? 0);
        const pages = titles
          .map((title, at) => ({ pageid: at + 1, title, lastrevid: revisions[title] }))
          .slice(from, from + 2);
        const more = from + 2 < titles.length && {
          continue: { gapcontinue: String(from + 2), continue: "gapcontinue||" },
        };
        return { json: { batchcomplete: true, ...more, ...(pages.length > 0 && { query: { pages } }) } };
      }
      const [revid, next] = asked.revids.split("|").filter((id) => id >= (asked.rvcontinue ?? ""));
      const revision = {
        revid: Number(revid),
        timestamp: "2020-02-03T00:00:00Z",
        slots: { main: { content: `Text ${revid}.` } },
      };
      return {
        json: { ...(next && { continue: { rvcontinue: next } }), query: { pages: [{ revisions: [revision] }] } },
      };
    });
  }

  test("follows continuations, waits out lag and a 429, and later downloads only what changed", async () => {
    const wiki = await collectingWiki();
    const revisions = { Clay: 11, Mud: 12, Silt: 13 };
    const hindrances = [{ json: { error: { code: "maxlag" } }, headers: { "retry-after": "20" } }, { status: 429 }];
    const web = await site(revisions, ({ gapcontinue }) => gapcontinue && hindrances.shift());
    const account = await wiki.bring(API);
    expect(statuses(account)).toEqual(["new Clay", "new Mud", "new Silt"]);
    expect(wiki.host.clock.now() - Date.now()).toBeGreaterThan(20_000);
    expect(web.requests.every(({ url }) => url.searchParams.get("maxlag") === "5")).toBe(true);
    expect((await wiki.work(account.items[0].key)).url).toBe("https://silt.example/index.php?title=Clay");
    revisions.Mud = 22;
    web.requests.length = 0;
    expect(statuses(await wiki.bring(API))).toEqual(["changed Mud"]);
    expect(web.requests.flatMap(({ url }) => url.searchParams.get("revids") ?? [])).toEqual(["22"]);
  });

  test("a cut keeps what came, and the next run goes on", async () => {
    const wiki = await collectingWiki();
    let isCut = true;
    await site({ Clay: 11, Mud: 12, Silt: 13 }, ({ gapcontinue }) => gapcontinue && isCut && "drop");
    expect(await wiki.bring(API)).toMatchObject({
      items: { length: 2 },
      cut: expect.stringContaining("cannot be reached"),
    });
    isCut = false;
    expect(await wiki.bring(API)).toMatchObject({ items: [{ title: "Silt" }], unchanged: 2, cut: null });
  });

  test("an empty site, and one that refuses, leave nothing", async () => {
    const wiki = await collectingWiki();
    const before = wiki.snapshot();
    let refusal;
    await site({}, () => refusal);
    expect((await wiki.bring(API)).items).toEqual([]);
    refusal = { json: { error: { code: "readapidenied" } } };
    await expect(wiki.bring(API)).rejects.toThrow("without signing in");
    expect(wiki.snapshot()).toEqual(before);
  });
});

describe("Wayback captures", () => {
  const WAYBACK = { adapter: "wayback", location: "silt.example/*", from: "2001-04" };
  const KEY = "example%2Csilt%29%2Fa+2002";
  const row = (name, year, digest, type = "text/html") =>
    `example,silt)/${name} ${year}0410213930 http://silt.example:80/${name} ${type} 200 ${digest} 99\n`;

  function archive(hindrance = () => undefined) {
    return standInWeb(({ url }) => {
      const hindered = hindrance(url);
      if (hindered) return hindered;
      if (url.searchParams.get("resumeKey") === KEY)
        return { body: row("b", 2002, "CC") + row("c", 2002, "DD") + row("d.gif", 2002, "EE", "image/gif") };
      if (url.searchParams.has("url"))
        return { body: `${row("a", 2001, "AA").repeat(2)}${row("a", 2002, "BB")}\n${KEY}\n` };
      const [, year, name] = /^\/web\/(\d{4})\d+id_\/http:\/\/silt\.example\/(\w)$/.exec(url.pathname);
      const text = `In ${year} the harbour dredged berth ${name} to a depth of nine metres, and the silt was back by the spring.`;
      return { body: `<html><title>Harbour news</title><body><p>${text}</p><a href="/more">More</a></body></html>` };
    });
  }

  test("each address is a source and each differing capture a version, at the archive's pace", async () => {
    const wiki = await collectingWiki();
    const busy = [{ status: 429, headers: { "retry-after": "1" } }];
    const web = await archive(() => busy.shift());
    const account = await wiki.bring(WAYBACK);
    expect(account.items.map(({ status }) => status)).toEqual(["new", "changed", "new", "new"]);
    expect(reasons(account)).toEqual(["1 It repeats an earlier capture.", "1 It is not a page, a text or a PDF."]);
    expect(web.requests[0].url.searchParams.get("from")).toBe("200104");
    expect(web.hosts()).toEqual(Array(7).fill("web.archive.org"));
    expect(wiki.host.clock.now() - Date.now()).toBeGreaterThan(6000);
    expect(await wiki.verdict(account.items[0].key, "In 2001 the harbour dredged berth a")).toBe("found");
    const before = wiki.snapshot();
    expect((await wiki.bring(WAYBACK)).unchanged).toBe(4);
    expect(wiki.snapshot()).toEqual(before);
  });

  test("goes past a capture that is cut or withheld, and takes it the next time", async () => {
    const wiki = await collectingWiki();
    let isCut = true;
    await archive(
      ({ pathname }) => isCut && (pathname.endsWith("/b") ? "drop" : /2002.*a$/.test(pathname) && { status: 403 }),
    );
    const account = await wiki.bring(WAYBACK);
    expect(account).toMatchObject({ items: { length: 2 }, cut: expect.stringContaining("cannot be reached") });
    expect(reasons(account)).toContain("1 The Wayback Machine does not give this capture (status 403).");
    isCut = false;
    expect(await wiki.bring(WAYBACK)).toMatchObject({ items: [{ status: "changed" }, { status: "new" }], cut: null });
  });

  test.each(["", "[]\n"])("the reply %j is no captures, and a sign-in page is not", async (body) => {
    const wiki = await collectingWiki();
    const replies = [{ body }, { body: "<html>Sign in</html>" }];
    await archive(() => replies.shift());
    expect((await wiki.bring(WAYBACK)).items).toEqual([]);
    await expect(wiki.bring(WAYBACK)).rejects.toThrow("not what that service sends");
    expect(wiki.has("collections")).toBe(false);
  });
});
