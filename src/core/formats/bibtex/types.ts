const STANDARD = new Set(
  (
    "article book booklet inbook incollection inproceedings manual mastersthesis misc phdthesis proceedings " +
    "techreport unpublished mvbook bookinbook suppbook collection mvcollection suppcollection dataset online patent " +
    "periodical suppperiodical mvproceedings reference mvreference inreference report set software thesis xdata " +
    "artwork audio commentary image jurisdiction legislation legal letter movie music performance review standard video"
  ).split(" "),
);

/** What other programs call the standard types, without underscores and hyphens. */
const ODD = new Map(
  Object.entries({
    article: "journalarticle magazinearticle newspaperarticle journal",
    incollection: "booksection bookchapter chapter",
    inproceedings: "conference conferencepaper conferenceproceedings inproceeding",
    inreference: "encyclopediaarticle",
    online: "webpage website web www electronic blogpost",
    misc: "generic other unknown preprint",
    mastersthesis: "masterthesis mscthesis",
    phdthesis: "dissertation",
    techreport: "workingpaper technicalreport",
    software: "computerprogram",
    dataset: "data",
    movie: "film",
    video: "televisionbroadcast",
    legislation: "bill statute",
    jurisdiction: "case",
  }).flatMap(([standard, names]) => names.split(" ").map((name) => [name, standard] as const)),
);

export function standardType(type: string): string {
  const joined = type.replace(/[_-]/g, "");
  return ODD.get(joined) ?? (STANDARD.has(joined) ? joined : type);
}

export function isKnownType(type: string): boolean {
  return STANDARD.has(standardType(type));
}
