// The words along each direction. Words reach the page only as text, never as markup.
(() => {
  const BINS = 60, LISTED = 15, MATCHES = 24;
  const byId = (id) => document.getElementById(id);
  const { steps, embeddings } = JSON.parse(byId("explorer-data").textContent);
  const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  const signed = (value) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(2);
  const embedding = () => embeddings[byId("embedding").selectedIndex];

  // The chosen direction's words, from its low end to its high end.
  let entries = [];

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function unpack(direction, words) {
    const bytes = Uint8Array.from(atob(direction.places), (byte) => byte.charCodeAt(0));
    const view = new DataView(bytes.buffer);
    return words.map((word, index) => {
      const packed = view.getInt16(2 * index, true);
      return { word, index, key: folded(word), place: (packed >> 1) / steps, fitted: packed & 1 };
    });
  }

  function list(id, shown, describe = (entry) => signed(entry.place)) {
    byId(id).replaceChildren(...shown.map((entry) => element("li", {},
      element("bdi", { className: entry.fitted ? "fitted" : "", lang: embedding().language }, entry.word),
      element("span", {}, describe(entry)))));
  }

  function drawHistogram(marked) {
    const low = entries[0].place, width = entries.at(-1).place - low || 1;
    const bin = (entry) => Math.min(BINS - 1, Math.floor((entry.place - low) / width * BINS));
    const counts = Array(BINS).fill(0), markedBins = new Set(marked.map(bin));
    for (const entry of entries) counts[bin(entry)] += 1;
    const most = Math.max(...counts);
    byId("histogram").replaceChildren(...counts.map((count, index) => element("div", {
      className: markedBins.has(index) ? "match" : "",
      title: `${count} words`,
      style: `height: ${count && Math.max(2, 100 * count / most)}%`,
    })));
  }

  function showNear() {
    const place = Number(byId("place").value);
    const below = entries.filter((entry) => entry.place < place).length;
    const start = Math.max(0, Math.min(below - (LISTED >> 1), entries.length - LISTED));
    byId("near-title").textContent = `Near ${signed(place)}`;
    list("near", entries.slice(start, start + LISTED));
  }

  // Whole words come first. A single term also finds the words that hold it, frequent ones first.
  function search() {
    const terms = [...new Set(folded(byId("search").value).split(/[\s,]+/).filter(Boolean))];
    const whole = entries.filter((entry) => terms.includes(entry.key));
    const partial = terms.length !== 1 ? [] : entries
      .filter((entry) => entry.key !== terms[0] && entry.key.includes(terms[0]))
      .sort((a, b) => a.index - b.index);
    const matches = [...whole, ...partial].slice(0, Math.max(MATCHES, whole.length));
    const absent = terms.filter((term) => !whole.some((entry) => entry.key === term));
    byId("searched").textContent = absent.length
      ? `Not among the ${entries.length.toLocaleString("en")} words of this view: ${absent.join(", ")}`
      : "";
    const share = (entry) => (100 * entry.rank / entries.length).toFixed(1);
    list("matches", matches, (entry) => `${signed(entry.place)}, above ${share(entry)}%`);
    drawHistogram(whole.length ? whole : matches);
    if (matches.length) byId("place").value = matches[0].place;
    showNear();
  }

  function showDirection() {
    const direction = embedding().directions[byId("dataset").selectedIndex];
    entries = unpack(direction, embedding().words).sort((a, b) => a.place - b.place);
    entries.forEach((entry, rank) => { entry.rank = rank; });
    const [min, max] = [entries[0].place, entries.at(-1).place];
    Object.assign(byId("place"), { min, max, value: 0 });
    byId("about").textContent = direction.about;
    byId("low-end").textContent = `← ${direction.low} (${signed(min)})`;
    byId("high-end").textContent = `${direction.high} (${signed(max)}) →`;
    byId("low-title").textContent = `Lowest: ${direction.low}`;
    byId("high-title").textContent = `Highest: ${direction.high}`;
    list("lowest", entries.slice(0, LISTED));
    list("highest", entries.slice(-LISTED).reverse());
    search();
  }

  function showEmbedding() {
    const names = embedding().directions.map(({ dataset }) => dataset);
    const chosen = names.includes(byId("dataset").value) ? byId("dataset").value : embedding().clearest;
    byId("dataset").replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
    showDirection();
  }

  byId("embedding").append(...embeddings.map(({ name }) => new Option(name)));
  byId("embedding").addEventListener("change", showEmbedding);
  byId("dataset").addEventListener("change", showDirection);
  byId("search").addEventListener("input", search);
  byId("place").addEventListener("input", showNear);
  showEmbedding();
})();
