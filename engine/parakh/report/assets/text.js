// Users' text becomes text nodes here, and is never read as HTML.

const byId = (id) => document.getElementById(id);
const whole = new Intl.NumberFormat("en").format;
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
const flagName = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) {
    if (child) node.append(child);
  }
  return node;
}

/** One form for all the ways of typing a word: case, composed letters, joiners and spaces. */
function fold(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "");
}

function languageName(code) {
  // Intl refuses a code that is not a language tag, as that of a user's own pack may not be.
  return /^[a-z]{2,3}$/.test(code) ? new Intl.DisplayNames("en", { type: "language" }).of(code) : code;
}

/** The text cut into runs of one kind. Spans count code points and may overlap; a flag wins. */
function runsOf(text, spans) {
  const letters = Array.from(text);
  const edges = new Set([0, letters.length, ...spans.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  const runs = [];
  cuts.slice(1).forEach((end, index) => {
    const start = cuts[index];
    const over = spans.filter((span) => span.start <= start && end <= span.end);
    const kind = over.length ? (over.some((span) => span.flagged) ? "flagged" : "unmatched") : "";
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, text: "", titles: new Set() });
    runs.at(-1).text += letters.slice(start, end).join("");
    for (const span of over) runs.at(-1).titles.add(span.title);
  });
  return runs;
}

function markedText(text, lang, spans = []) {
  const pieces = runsOf(text, spans).map(({ kind, text, titles }) =>
    kind ? element("mark", { className: kind, title: [...titles].join("\n") }, text) : text,
  );
  return element("p", { className: "text", lang, dir: "auto" }, pieces);
}
