// What each kind of report lists. A view has:
//   read(packed)   a segment, with its `number` and the `texts` to search
//   orders         [label, key] pairs; the lowest key comes first
//   card(segment)  its element

const WIDE_GAP = 25; // Percentiles between a row's score and its rating.
const INPUT_ORDER = ["Order of the file", (segment) => segment.number];

function readJudged([number, source, packed], names) {
  const outputs = packed.map(([engine, text, score, flags, unmatched]) => ({
    name: names[engine],
    text,
    score,
    flags: flags.map(([start, end, name, side, detail]) => ({ start, end, name, side, detail })),
    unmatched,
  }));
  const scores = outputs.map((output) => output.score);
  const texts = [source, ...outputs.map((output) => output.text)];
  return { number, source, outputs, texts, best: Math.max(...scores), worst: Math.min(...scores) };
}

function flagSpans(output, side, prefix = "") {
  return output.flags
    .filter((flag) => flag.side === side)
    .map(({ start, end, name }) => ({ start, end, flagged: true, title: prefix + flagName(name) }));
}

function markedSource({ source, outputs }, lang) {
  const spans = outputs.flatMap((output) => {
    const prefix = output.name ? `${output.name}: ` : "";
    const title = `${prefix}no counterpart`;
    return [
      ...flagSpans(output, "source", prefix),
      ...output.unmatched.map(([start, end]) => ({ start, end, title })),
    ];
  });
  return markedText(source, lang, spans);
}

/** In words, all that the marks say of one output. */
function reasons(output, source, lang) {
  const reason = (className, title, detail) =>
    element("li", { className }, element("b", {}, title), " ", detail);
  const flags = new Map(output.flags.map((flag) => [flag.name + flag.detail, flag]));
  const items = [...flags.values()].map(({ name, detail }) =>
    reason("flag", flagName(name) + (detail && ":"), element("bdi", {}, detail)),
  );
  if (output.unmatched.length) {
    const letters = Array.from(source);
    const words = output.unmatched.map(([start, end]) => letters.slice(start, end).join(""));
    items.push(reason("", "No counterpart:", element("bdi", { lang }, [...new Set(words)].join(", "))));
  }
  return items.length ? element("ul", { className: "reasons" }, items) : null;
}

function markedOutput(output, source, [sourceLang, lang]) {
  return [
    markedText(output.text, lang, flagSpans(output, "translation")),
    reasons(output, source, sourceLang),
  ];
}

const box = (className, ...children) => element("div", { className }, ...children);
const tag = (text) => element("span", { className: "tag" }, text);
const figure = (text) => element("span", { className: "score" }, text);
const numberOf = (segment) => element("span", { className: "hint" }, `#${segment.number}`);

/** How far an engine is ahead of its best rival. */
function lead({ outputs }, name) {
  const own = outputs.find((output) => output.name === name);
  const rivals = outputs.filter((output) => output !== own).map((output) => output.score);
  return own && rivals.length ? own.score - Math.max(...rivals) : 0;
}

function rankingView({ names, languages }) {
  const rival = (output, { source, best, worst }) => {
    const isBest = output.score === best && best > worst;
    const name = element("bdi", { className: "name" }, output.name);
    return box(
      isBest ? "output best" : "output",
      box("heading", name, isBest && tag("Best"), figure(output.score.toFixed(1))),
      markedOutput(output, source, languages),
    );
  };
  return {
    read: (packed) => readJudged(packed, names),
    orders: [
      ["Engines differ most", (segment) => segment.worst - segment.best],
      ["Hard for every engine", (segment) => segment.best],
      INPUT_ORDER,
      ...names.flatMap((name) => [
        [`${name} furthest ahead`, (segment) => -lead(segment, name)],
        [`${name} furthest behind`, (segment) => lead(segment, name)],
      ]),
    ],
    card: (segment) =>
      element(
        "li",
        { className: "segment" },
        box("source", markedSource(segment, languages[0]), numberOf(segment)),
        box(
          "outputs",
          segment.outputs.map((output) => rival(output, segment)),
        ),
      ),
  };
}

function scoresView({ names, languages }) {
  return {
    read: (packed) => readJudged(packed, names),
    orders: [
      ["Worst first", (segment) => segment.best],
      ["Best first", (segment) => -segment.best],
      INPUT_ORDER,
    ],
    card: (segment) =>
      element(
        "li",
        { className: "segment row" },
        box("figures", figure(segment.best.toFixed(1)), numberOf(segment), isBelow(segment) && tag("Below")),
        markedSource(segment, languages[0]),
        box("", markedOutput(segment.outputs[0], segment.source, languages)),
      ),
  };
}

function evaluationView({ names, languages }) {
  const short = new Intl.NumberFormat("en", {
    maximumSignificantDigits: 3,
    maximumFractionDigits: 1,
    roundingPriority: "morePrecision",
  }).format;
  const labelled = (name, value, gap = 0) =>
    box(
      "heading",
      element("bdi", {}, name),
      Math.abs(gap) >= WIDE_GAP && tag(gap > 0 ? "Generous" : "Harsh"),
      figure(short(value)),
    );
  const compared = ({ figures: [rating, ...scores], gaps }) => [
    labelled("People", rating),
    ...names.map((name, index) => labelled(name, scores[index], gaps[index])),
  ];
  return {
    read: ([number, source, text, engine, figures, gaps]) => ({
      number,
      engine,
      figures,
      gaps,
      texts: [source, text],
    }),
    orders: [
      ["Largest disagreement", ({ gaps }) => -Math.max(...gaps.map(Math.abs))],
      ...names.flatMap((name, index) => [
        [`${name} too generous`, ({ gaps }) => -gaps[index]],
        [`${name} too harsh`, ({ gaps }) => gaps[index]],
      ]),
      INPUT_ORDER,
    ],
    card: (segment) =>
      element(
        "li",
        { className: "segment row rated" },
        box("", compared(segment)),
        box("", markedText(segment.texts[0], languages[0]), numberOf(segment)),
        box(
          "",
          markedText(segment.texts[1], languages[1]),
          element("bdi", { className: "hint" }, segment.engine),
        ),
      ),
  };
}
