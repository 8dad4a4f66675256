// The threshold slider. Its counts come ready-made, so they cover rows that are not listed too.

const slider = byId("threshold");
const isBelow = (segment) => segment.best < slider.valueAsNumber;

function showThreshold({ segmentsBelow, textBelow }) {
  const threshold = slider.valueAsNumber;
  const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 }).format;
  const share = (below) => percent(below[threshold] / (below.at(-1) || 1));
  byId("workload").replaceChildren(
    `Below ${threshold}: `,
    element("b", {}, counted(segmentsBelow[threshold], "segment")),
    ` (${share(segmentsBelow)}), with ${share(textBelow)} of the source text`,
  );
  byId("shade").setAttribute("width", `${threshold}%`);
  for (const end of ["x1", "x2"]) byId("cut").setAttribute(end, `${threshold}%`);
}

function connectThreshold(data, list) {
  showThreshold(data);
  slider.addEventListener("input", () => {
    showThreshold(data);
    if (byId("only-below").checked) list.filter();
    else list.show(list.page);
  });
  byId("only-below").addEventListener("change", () => list.filter());
}
