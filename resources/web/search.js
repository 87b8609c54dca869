// Copies the best matches to the top of the page, so that the long tables are never laid out again.
const MOST = 30;
const LETTERS = { "ł": "l", "ø": "o", "đ": "d", "ı": "i", "ß": "ss", "æ": "ae", "œ": "oe" };
const [box, count, found, all] = ["search", "count", "found", "all"].map((id) => document.getElementById(id));

// The words of a text, sorted, without letter case, accents or punctuation.
function wordsOf(text) {
  const plain = text.toLowerCase().normalize("NFKD").replace(/[\u0300-\u036f'’ʼ`]/g, "");
  return plain.replace(/[łøđıßæœ]/g, (letter) => LETTERS[letter]).split(/[^\p{L}\p{N}\p{M}]+/u).filter(Boolean).sort();
}

const standings = Array.from(all.querySelectorAll(".standing"), (standing) => ({
  standing,
  entries: Array.from(standing.querySelectorAll(".ranking tbody tr"), (row) => {
    const names = [], others = [];
    for (let cell = row.firstChild; cell; cell = cell.nextSibling) {
      if (/\b(who|id)\b/.test(cell.className)) names.push(wordsOf(cell.textContent).join(" "));
      else if (!/\bn\b/.test(cell.className)) others.push(cell.textContent);
    }
    return { row, names, own: ` ${names.join(" ")} `, rest: wordsOf(others.join(" ")).join(" ") };
  }),
}));

// Whole names and ids come first, then whole words of them, their beginnings, and any other text.
function matches(entries, words) {
  const exact = words.join(" "), whole = words.map((word) => ` ${word} `), begun = words.map((word) => ` ${word}`);
  const grades = [[], [], [], []];
  for (const { row, names, own, rest } of entries) {
    if (!words.every((word) => own.includes(word) || rest.includes(word))) continue;
    const has = (pieces) => pieces.every((piece) => own.includes(piece));
    grades[names.includes(exact) ? 0 : has(whole) ? 1 : has(begun) ? 2 : 3].push(row);
  }
  return grades.flat();
}

function listOf(standing, rows) {
  const list = document.createElement("div"), table = rows[0].closest("table").cloneNode();
  list.className = standing.className;
  if (standing.dataset.name) list.appendChild(document.createElement("h2")).textContent = standing.dataset.name;
  table.append(rows[0].closest("table").tHead.cloneNode(true));
  table.createTBody().append(...rows.map((row) => row.cloneNode(true)));
  for (const cell of table.querySelectorAll("td.rank:empty")) cell.textContent = found.dataset.unranked;
  list.append(table);
  return list;
}

function search() {
  const words = wordsOf(box.value), lists = [];
  let total = 0, shown = 0;
  for (const { standing, entries } of words.length ? standings : []) {
    const rows = matches(entries, words);
    total += rows.length;
    shown += Math.min(rows.length, MOST);
    if (rows.length) lists.push(listOf(standing, rows.slice(0, MOST)));
  }
  found.replaceChildren(...lists);
  all.classList.toggle("away", words.length > 0);
  count.hidden = !words.length;
  const said = count.dataset, more = shown < total ? " · " + said.first.replace("#", shown) : "";
  count.textContent = `“${box.value}” · ` + (total ? said.found.replace("#", total) + more : said.nobody);
}

box.hidden = false;
box.addEventListener("input", search);
// After Back, the browser fills the box again without an event.
addEventListener("pageshow", () => setTimeout(search));
