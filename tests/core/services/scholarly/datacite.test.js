import { scholarlyWeb } from "../../../support/replies";
import { standInWeb } from "../../../support/web";
import { lookUpOne } from "../asked";

const related = (relationType, relatedIdentifier) => ({ relationType, relatedIdentifier });

async function read(attributes) {
  await standInWeb(() => ({ json: { data: { attributes: { doi: "10.5555/data", ...attributes } } } }));
  return lookUpOne("datacite", "doi", "10.5555/data");
}

test("a data set is read, and its series is not a published version", async () => {
  const { work, publishedAs } = await read({
    titles: [
      { title: "Schlick", titleType: "TranslatedTitle" },
      { title: "Silt" },
      { title: "Cores", titleType: "Subtitle" },
    ],
    creators: [{ name: "Vale, Ida" }, { name: "Mud Works", nameType: "Organizational" }],
    publisher: { name: "Archive" },
    publicationYear: "2021",
    dates: [{ date: "2021-03-04", dateType: "Issued" }],
    types: { resourceTypeGeneral: "Dataset" },
    descriptions: [{ description: "7 files" }, { description: "<p>Cores.</p>", descriptionType: "Abstract" }],
    subjects: [{ subject: "silt" }, { subject: "FOS: Earth sciences" }],
    relatedIdentifiers: [related("References", "10.5555/a"), related("IsVersionOf", "10.55550/all")],
  });
  expect(work).toMatchObject({
    entryType: "dataset",
    title: "Silt: Cores",
    authors: [{ family: "Vale" }, { family: "Mud Works", organisation: true }],
    publisher: "Archive",
    date: "2021-03-04",
    abstract: "Cores.",
    keywords: ["silt"],
    references: ["doi:10.5555/a"],
  });
  expect(publishedAs).toBeNull();
});

test("a preprint is published as a version with another registrant's DOI", async () => {
  const relatedIdentifiers = [related("IsVersionOf", "10.5555/all"), related("IsVersionOf", "10.55550/final")];
  const { publishedAs } = await read({ types: { resourceTypeGeneral: "Preprint" }, relatedIdentifiers });
  expect(publishedAs).toBe("10.55550/final");
});

test("a 404 means unknown", async () => {
  await standInWeb(scholarlyWeb([]));
  expect(await lookUpOne("datacite", "doi", "10.5555/none")).toBe("unknown");
});
