const VIEWS = { ranking: rankingView, scores: scoresView, evaluation: evaluationView };

const data = JSON.parse(byId("data").textContent);
if (data.languages.every(Boolean)) {
  byId("languages").textContent = ` · ${data.languages.map(languageName).join(" to ")}`;
}
const list = new SegmentList(VIEWS[document.body.dataset.report](data), data.segments);
if (slider) connectThreshold(data, list);
