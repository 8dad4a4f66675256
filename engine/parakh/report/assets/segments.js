// The list of segments. Only one page of it is ever in the document.

const PAGE_SIZE = 25;
const TYPING_PAUSE_MS = 120;

class SegmentList {
  constructor(view, packed) {
    this.view = view;
    this.segments = packed.map(view.read);
    byId("order").append(...view.orders.map(([label]) => new Option(label)));
    this.listen();
    this.sort();
  }

  listen() {
    let typing;
    byId("search").addEventListener("input", () => {
      clearTimeout(typing);
      typing = setTimeout(() => this.filter(), TYPING_PAUSE_MS);
    });
    byId("order").addEventListener("change", () => this.sort());
    byId("flag")?.addEventListener("change", () => this.filter());
    byId("previous").addEventListener("click", () => this.turnTo(this.page - 1));
    byId("next").addEventListener("click", () => this.turnTo(this.page + 1));
    byId("page").addEventListener("change", (event) => this.show(Math.trunc(event.target.value)));
  }

  sort() {
    const [, key] = this.view.orders[byId("order").selectedIndex];
    for (const segment of this.segments) segment.key = key(segment);
    this.sorted = this.segments.slice().sort((a, b) => a.key - b.key);
    this.filter();
  }

  filter() {
    const words = fold(byId("search").value).split(/\s+/).filter(Boolean);
    const flag = byId("flag")?.value;
    const onlyBelow = byId("only-below")?.checked;
    this.found = this.sorted.filter(
      (segment) =>
        (!onlyBelow || isBelow(segment)) && (!flag || hasFlag(segment, flag)) && hasWords(segment, words),
    );
    this.show(1);
  }

  show(page) {
    const pages = Math.max(1, Math.ceil(this.found.length / PAGE_SIZE));
    this.page = Math.min(Math.max(page, 1), pages);
    const start = (this.page - 1) * PAGE_SIZE;
    const shown = this.found.slice(start, start + PAGE_SIZE);
    byId("list").replaceChildren(...shown.map(this.view.card));
    byId("found").textContent = shown.length
      ? `${whole(start + 1)} to ${whole(start + shown.length)} of ${counted(this.found.length, "segment")}`
      : "No segment matches.";
    Object.assign(byId("page"), { value: this.page, max: pages });
    byId("pages").textContent = `of ${whole(pages)}`;
    byId("previous").disabled = this.page === 1;
    byId("next").disabled = this.page === pages;
    byId("pager").hidden = pages === 1;
  }

  turnTo(page) {
    this.show(page);
    byId("segments-title").focus();
  }
}

function hasFlag({ outputs }, wanted) {
  return outputs.some(({ flags }) => flags.some(({ name }) => wanted === "*" || name === wanted));
}

function hasWords(segment, words) {
  return words.every((word) => (segment.folded ??= fold(segment.texts.join("\n"))).includes(word));
}
