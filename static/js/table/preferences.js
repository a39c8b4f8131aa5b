// On-or-off choices that this browser remembers, or keeps for the page if storage is blocked.

const chosen = new Map();

export function prefers(name) {
  try {
    return chosen.get(name) ?? localStorage.getItem(name) === "yes";
  } catch {
    return false;
  }
}

export function prefer(name, on) {
  chosen.set(name, on);
  try {
    localStorage.setItem(name, on ? "yes" : "no");
  } catch {
    // It lasts as long as the page does.
  }
}
