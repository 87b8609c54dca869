// Shows what the address asks for: a search, one entrant, or a place in the whole page.

// A search enters the address after this pause in milliseconds, as browsers limit how often it may.
const TYPING_PAUSE = 400;

const searchBox = document.getElementById("search");
const countLine = document.getElementById("count");
const matchesArea = document.getElementById("found");
const wholePage = document.getElementById("whole");
const standings = Array.from(wholePage.querySelectorAll(".standing"), (part) => new Standing(part));
const pageTitle = document.title;
let typingTimer = null;

// With no message and no views, the whole page comes back.
function show(message, views) {
  document.title = pageTitle;
  countLine.textContent = message;
  matchesArea.replaceChildren(...views);
  wholePage.classList.toggle("away", Boolean(message || views.length));
}

function titled(standing, title) {
  return standing.name ? `${standing.name} · ${title}` : title;
}

// Standings are counted apart, as one person may be in several, and a school is no pupil.
function countOf(matches) {
  if (!matches.length) return sentences.nobody;
  const counts = matches.map(({ standing, best }) => {
    return matches.length > 1 ? `${best.length} (${standing.name})` : best.length;
  });
  return sentences.found.replace("#", () => counts.join(", "));
}

function showSearch() {
  const query = phraseOf(searchBox.value);
  if (!query.words.length) return show("", []);
  const matches = findMatches(standings, query);
  const lists = [];
  for (const { standing, best } of matches) {
    lists.push(listOf(best, standing.name || sentences.matches));
  }
  for (const { standing, others } of matches) {
    if (others.length) lists.push(listOf(others, titled(standing, sentences.others)));
  }
  show(`“${searchBox.value}” · ${countOf(matches)}`, lists);
}

function showEntrant(address) {
  const row = rowAt(address);
  if (!row) {
    const namesakes = namesakesOf(standings, address);
    return show(sentences.unknown, namesakes.length ? [listOf(namesakes, sentences.matches)] : []);
  }
  show("", [entrantView(row)]);
  document.title = `${row.querySelector(".who").textContent} · ${pageTitle}`;
}

function currentFragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

// The whole page was out of sight when the browser looked for the place, so it is sought again.
function showPlace(id) {
  const wasAway = wholePage.classList.contains("away");
  show("", []);
  if (wasAway) document.getElementById(id)?.scrollIntoView();
}

function stopTypingTimer() {
  clearTimeout(typingTimer);
  typingTimer = null;
}

function followAddress() {
  stopTypingTimer();
  const fragment = currentFragment();
  const isSearch = fragment.startsWith(SEARCH_PREFIX);
  searchBox.value = isSearch ? fragment.slice(SEARCH_PREFIX.length) : "";
  if (isSearch) showSearch();
  else if (fragment.startsWith(ADDRESS_PREFIX)) showEntrant(fragment);
  else return showPlace(fragment);
  const heading = matchesArea.querySelector("h2");
  heading?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

// A new search is a step that Back undoes. Its further letters are not.
function putSearchInAddress() {
  stopTypingTimer();
  const address = link("", SEARCH_PREFIX + searchBox.value).href;
  if (currentFragment().startsWith(SEARCH_PREFIX)) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
}

searchBox.addEventListener("input", () => {
  showSearch();
  stopTypingTimer();
  typingTimer = setTimeout(putSearchInAddress, TYPING_PAUSE);
});
// A match may be clicked before the pause is over, and Back must still lead to the search.
matchesArea.addEventListener("click", () => {
  if (typingTimer) putSearchInAddress();
});
addEventListener("hashchange", followAddress);
searchBox.parentElement.hidden = false;
followAddress();
