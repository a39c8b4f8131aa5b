// Turns push on for this browser, or says why it can't. Nothing is asked or installed before the tap.

const device = document.getElementById("this_device");
const form = device.querySelector("[data-subscribe]");
const button = form.querySelector("button");

function explain(reason) {
  for (const note of device.querySelectorAll("[data-reason]")) note.hidden = note.dataset.reason !== reason;
}

function obstacle() {
  if (!isSecureContext) return "insecure";
  if (navigator.serviceWorker && window.PushManager && window.Notification) return null;
  // Only Apple's browsers have `standalone`, and a Mac has no touch screen.
  return navigator.standalone === false && navigator.maxTouchPoints > 0 ? "home-screen" : "unsupported";
}

function serverKey() {
  const base64 = device.dataset.key.replaceAll("-", "+").replaceAll("_", "/");
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

async function subscribe() {
  await navigator.serviceWorker.register(device.dataset.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may have been someone else's, or one that the push service has dropped.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey() });
}

// Gives the reason why it didn't, if it didn't.
async function turnOn() {
  const permission = await Notification.requestPermission(); // First, while Safari still counts the tap.
  if (permission !== "granted") return permission;
  try {
    const { endpoint, keys } = (await subscribe()).toJSON();
    for (const [name, value] of Object.entries({ endpoint, p256dh: keys.p256dh, auth: keys.auth })) form.elements[name].value = value;
  } catch (error) {
    return { SecurityError: "certificate", NotAllowedError: "denied" }[error.name] ?? "failed";
  }
  form.submit();
  return null;
}

button.addEventListener("click", async () => {
  if (button.getAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true"); // Not `disabled`, which would lose the focus.
  explain(null);
  const reason = await turnOn();
  if (!reason) return;
  explain(reason);
  button.removeAttribute("aria-disabled");
});
addEventListener("pageshow", () => button.removeAttribute("aria-disabled"));

if (obstacle()) {
  explain(obstacle());
  form.hidden = true;
  device.querySelector("small").hidden = true;
} else if (Notification.permission === "denied") {
  explain("denied");
} else if (Notification.permission === "default" && form.hidden) {
  explain("default");
  form.hidden = false;
}
