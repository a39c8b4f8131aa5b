// Takes a page of a tournament to its reader's table, when the socket brings the bar that leads there.
// A tab is taken to each table once, and in place of its page, so that Back and Standings both work.

const VISITED = "tournament-visited";
const code = document.querySelector("[data-takes-to-table]").dataset.takesToTable;
let isHeld = () => false;
let leaving = false;

function visited() {
  try {
    return (sessionStorage.getItem(VISITED) ?? "").split(" ");
  } catch {
    return []; // Storage is blocked.
  }
}

/** True the first time that this tab asks about `step`, and always where storage is blocked. */
export function isFirst(step) {
  if (visited().includes(step)) return false;
  try {
    sessionStorage.setItem(VISITED, [...visited(), step].slice(-50).join(" "));
  } catch {
    // Storage is blocked.
  }
  return true;
}

/** While `condition()` is true, the page stays. Call `goToTable` once it may have changed. */
export const holdWhile = (condition) => (isHeld = condition);

/** Unless it is already going somewhere. A page runs on until the next has come, which can be slow. */
export function leaveFor(url) {
  if (!leaving) location.replace(url);
  leaving = true;
}

export function goToTable() {
  // A page in a pocket stays, so that its reader counts as not there yet, and is sent a push.
  if (document.hidden || isHeld()) return;
  const bar = document.getElementById("your_table");
  // The table's own page notes the visit, so a move that is cut short is made again from the next page.
  if (bar?.dataset.tournament === code && !visited().includes(bar.dataset.same)) leaveFor(bar.querySelector("a").href);
}

document.addEventListener("htmx:wsAfterMessage", goToTable);
document.addEventListener("visibilitychange", goToTable);
addEventListener("pagehide", () => (leaving = false));
