/** Starting sets of axes for a new wiki. The first is the default. */
export const AXIS_PRESETS: readonly { id: string; label: string; axes: readonly string[] }[] = [
  { id: "physical-science", label: "Physical science", axes: ["methods", "systems", "observables", "entities"] },
  { id: "machine-learning", label: "Machine learning", axes: ["methods", "models", "tasks", "datasets", "concepts"] },
  {
    id: "biomedicine",
    label: "Biomedicine",
    axes: ["conditions", "interventions", "mechanisms", "populations", "outcomes", "methods"],
  },
  { id: "social-science", label: "Social science", axes: ["topics", "theories", "methods", "populations", "places"] },
  { id: "humanities", label: "Humanities", axes: ["themes", "approaches", "people", "works", "places", "periods"] },
];
