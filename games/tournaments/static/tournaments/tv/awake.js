// Keeps the screen awake for as long as it is showing, since nobody is there to wake it.

let lock = Promise.resolve(); // Each request waits for the last, so that two cannot take two locks.

const hold = (held) => (document.hidden || (held && !held.released) ? held : navigator.wakeLock?.request("screen"));

function keepAwake() {
  lock = lock.then(hold).catch(() => null);
}

// Safari refuses a page's first lock unless it follows a tap or a key. Any browser may take one back.
for (const event of ["visibilitychange", "pointerup", "keydown", "htmx:wsAfterMessage"]) {
  document.addEventListener(event, keepAwake);
}
keepAwake();
