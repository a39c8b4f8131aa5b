// A knock says that the host has kept this table as a crew, so the page asks for its links to that.

const watch = document.getElementById("crew_watch");

document.addEventListener("htmx:oobAfterSwap", () => {
  if (document.querySelector(`[data-kept="${watch.dataset.table}"]`)) watch.dispatchEvent(new Event("crew:kept"));
});
