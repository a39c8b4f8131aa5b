// The reader's own link, which htmx draws again when it is made or revoked.

const place = document.getElementById("own_link");
const input = () => document.getElementById("friend_link");

function offerSharing() {
  const sharer = document.getElementById("share_link");
  if (sharer) sharer.hidden = !navigator.share;
}

place.addEventListener("htmx:afterSwap", () => {
  offerSharing();
  place.querySelector("input, button").focus();
});
place.addEventListener("focusin", ({ target }) => target === input() && target.select());
place.addEventListener("click", ({ target }) => {
  // Closing the share sheet rejects the promise.
  if (target.closest("#share_link")) navigator.share({ url: input().value }).catch(() => {});
});
offerSharing();
