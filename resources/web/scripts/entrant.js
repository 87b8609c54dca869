// Shows the one entrant whom an address names, with the ways on from there.

const ADDRESS_PREFIX = "who-";

// An address is a name and a code. The code alone says who it is, as a name may be corrected.
function rowAt(address) {
  const code = address.match(/_[0-9a-f]+$/)?.[0];
  const withCode = () => document.querySelector(`[id^="${ADDRESS_PREFIX}"][id$="${code}"]`);
  return document.getElementById(address) ?? (code && withCode());
}

// If an address is out of date, this gives everyone of that name.
function namesakesOf(standings, address) {
  const start = address.split("_")[0] + "_";
  return standings.flatMap((standing) => standing.rows.filter((row) => row.id.startsWith(start)));
}

function factsOf(row) {
  const table = blockOf([row], "").querySelector("table");
  const facts = element("dl", "", "facts");
  for (const cell of table.tBodies[0].rows[0].cells) {
    if (cell.matches(".who") || !cell.textContent) continue;
    const value = element("dd");
    value.append(...cell.childNodes);
    const fact = facts.appendChild(element("div", "", cell.className));
    fact.append(element("dt", titleOf(cell)), value);
  }
  return facts;
}

// The headings of the other tables that list this entrant, such as their team's.
function linksToLists(row) {
  const links = new Map();
  for (const mention of document.querySelectorAll(`#all a[href="#${CSS.escape(row.id)}"]`)) {
    const table = mention.closest("table");
    if (!table) continue;
    const heading = table.dataset.heading;
    links.set(heading, link(table.dataset.title, heading));
  }
  return links.values();
}

// The address is copied from a box, as `navigator.clipboard` is missing on a site without HTTPS.
function copyControls() {
  const address = element("input");
  address.readOnly = true;
  address.value = location.href;
  address.setAttribute("aria-label", sentences.link);
  const button = element("button", sentences.copy);
  const notice = element("span", "", "note");
  notice.setAttribute("aria-live", "polite");
  button.addEventListener("click", () => {
    address.select();
    if (document.execCommand("copy")) notice.textContent = sentences.copied;
  });
  const controls = element("p", "", "copy");
  controls.append(address, button, notice);
  return controls;
}

function entrantView(row) {
  const view = element("article", "", "entrant");
  const standingName = row.closest(".standing").dataset.name;
  const heading = view.appendChild(element("h2", row.querySelector(".who").textContent + " "));
  heading.tabIndex = -1;
  heading.append(element("small", standingName));
  const ways = element("p", "", "chips");
  ways.append(...linksToLists(row), link(sentences.everyone, "top"));
  view.append(factsOf(row), ways, copyControls());
  return view;
}
