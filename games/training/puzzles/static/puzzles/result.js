const sharer = document.getElementById("share");
const line = document.getElementById("share_line").textContent;
sharer.hidden = !navigator.share;
// Closing the share sheet rejects the promise.
sharer.addEventListener("click", () => navigator.share({ text: line }).catch(() => {}));

// A page that was left open overnight has the new puzzles when its reader comes back.
const next = document.getElementById("next_five");
const due = Date.now() + 1000 * (next?.dataset.seconds ?? Infinity);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && Date.now() > due) location.reload();
});
