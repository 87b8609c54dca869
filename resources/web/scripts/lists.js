// Shows copies of rows at the top of the page, so that the long tables are never laid out again.

// So many are shown before “Show all” is pressed. More would slow each keystroke.
const FIRST_ROWS = 40;
// The rest come in blocks. A browser lays out only the blocks that are in sight.
const BLOCK_ROWS = 200;
const SEARCH_PREFIX = "find=";

// The page's sentences, in its language. In some, # stands for a number.
const sentences = document.getElementById("found").dataset;

function element(tag, text = "", className = "") {
  const made = document.createElement(tag);
  made.textContent = text;
  made.className = className;
  return made;
}

function link(text, fragment) {
  const made = element("a", text);
  made.href = "#" + encodeURIComponent(fragment).replace("%3D", "=");
  return made;
}

// In a timetable a cell has one of the entrant's teams, or several, or none.
function teamIn(cell, teams) {
  if (!cell.matches(".option")) return teams[0];
  const text = cell.textContent;
  const withoutChoice = text.replace(/ \([^()]*\)$/, "");
  return teams.find((team) => team === text || team === withoutChoice);
}

// A class, a school or a team in a copied row leads on to everyone who is in it.
function linkToMembers(cell, teams) {
  const text = cell.textContent;
  const team = teamIn(cell, teams);
  if (text && cell.matches(".group, .band")) {
    cell.replaceChildren(link(text, SEARCH_PREFIX + groupSpellings(cell)[0]));
  } else if (team && cell.matches(".team")) {
    cell.replaceChildren(link(text, SEARCH_PREFIX + team));
  }
}

// A match stands under no group's heading, so it names its group.
function groupNote(group) {
  const note = element("small");
  note.append(link(group, SEARCH_PREFIX + group));
  return note;
}

function appendCopy(body, row) {
  const copy = body.appendChild(row.cloneNode(true));
  copy.removeAttribute("id");
  for (const cell of copy.cells) linkToMembers(cell, teamsOf(row));
  const group = row.closest("table").dataset.group;
  if (group) copy.querySelector(".who").append(groupNote(group));
  const blankRank = copy.querySelector(".rank:empty");
  if (blankRank) blankRank.textContent = sentences.unranked;
}

function blockOf(rows, title) {
  const original = rows[0].closest("table");
  const block = original.parentElement.cloneNode();
  const table = block.appendChild(original.cloneNode());
  block.style.setProperty("--rows", rows.length);
  table.setAttribute("aria-label", title);
  table.append(original.tHead.cloneNode(true));
  const body = table.createTBody();
  for (const row of rows) appendCopy(body, row);
  return block;
}

// For each list that lacks some of its rows: all the rows, its title, and how many it has.
const unfinished = new WeakMap();

function appendBlock(list) {
  const { rows, title, start } = unfinished.get(list);
  const end = Math.min(rows.length, start + BLOCK_ROWS);
  list.querySelector(":scope > .more")?.remove();
  list.append(blockOf(rows.slice(start, end), `${title}, ${start + 1}–${end}`));
  if (end < rows.length) unfinished.set(list, { rows, title, start: end });
  else unfinished.delete(list);
}

function finishList(list) {
  while (unfinished.has(list)) appendBlock(list);
}

// Lets the browser work between blocks, and stops if another search has replaced the list.
function finishListSlowly(list) {
  if (!unfinished.has(list) || !list.isConnected) return;
  appendBlock(list);
  setTimeout(() => finishListSlowly(list));
}

function showAllButton(list, count) {
  const button = element("button", sentences.showAll.replace("#", count), "more");
  button.addEventListener("click", () => {
    finishListSlowly(list);
    list.lastElementChild.querySelector(".who a").focus();
  });
  return button;
}

function listOf(rows, title) {
  const list = element("div");
  const heading = list.appendChild(element("h2", title + " "));
  heading.tabIndex = -1;
  heading.append(element("small", rows.length));
  list.append(blockOf(rows.slice(0, FIRST_ROWS), title));
  if (rows.length > FIRST_ROWS) {
    unfinished.set(list, { rows, title, start: FIRST_ROWS });
    list.append(showAllButton(list, rows.length));
  }
  return list;
}
