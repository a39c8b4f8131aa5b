{% load static %}// Shows pushes. It has no fetch handler, so pages load as if it were not there.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { title, body, path, language } = event.data.json();
  const icon = "{% static 'img/icon-192.png' %}";
  // The tag makes it replace an earlier one that led to the same page.
  const options = { body, icon, lang: language, tag: path, renotify: true, data: { path } };
  event.waitUntil(registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data.path, location.origin)));
});

// It never takes over another tab, which may have a game in it.
async function show(url) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = tabs.find((tab) => new URL(tab.url).pathname === url.pathname);
  return open ? open.focus() : clients.openWindow(url.href);
}
