import { unpaywallCopies } from "../../../../src/core/services";
import { SIGN_IN_PAGE, scholarlyWeb } from "../../../support/replies";
import { standInWeb, testClient } from "../../../support/web";
import { CREDENTIALS, SILT, sent } from "../asked";

const copies = (doi = SILT.doi) => unpaywallCopies(testClient({ environment: CREDENTIALS }), doi);

test("without a contact address nothing is asked", async () => {
  const web = await standInWeb(() => undefined);
  expect([await unpaywallCopies(testClient(), SILT.doi), web.requests]).toEqual([[], []]);
});

test("the best copy comes first, and a landing page is no copy", async () => {
  const best = { url_for_pdf: "https://example.org/best.pdf", version: "publishedVersion" };
  const oa_locations = [{ url_for_pdf: "https://example.org/b.pdf" }, best, { url: "https://example.org/page" }];
  const web = await standInWeb(() => ({ json: { best_oa_location: best, oa_locations } }));
  expect(await copies()).toEqual([
    { url: "https://example.org/best.pdf", version: "published" },
    { url: "https://example.org/b.pdf", version: null },
  ]);
  expect(sent(web, "email")).toEqual([CREDENTIALS.LITWIKI_CONTACT]);
});

test("a closed or unknown paper has no copies", async () => {
  await standInWeb(scholarlyWeb([SILT]));
  expect([await copies(), await copies("10.5555/none")]).toEqual([[], []]);
});

test.each([
  [{ status: 422, json: { message: `Do not use ${CREDENTIALS.LITWIKI_CONTACT}` } }, /^[^@]*LITWIKI_CONTACT[^@]*$/],
  [{ status: 422, json: { message: "Too many requests per second" } }, /busy/],
  [SIGN_IN_PAGE, /sign-in page/],
  [{ json: {} }, /not what that service sends/],
])("a refusal or a foreign reply is a failure that says what to do (%#)", async (reply, message) => {
  await standInWeb(() => reply);
  await expect(copies()).rejects.toThrow(message);
});
