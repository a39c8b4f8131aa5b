// The site writes dates in UTC, and says so. Only the browser knows the reader's own time zone.

const { lang } = document.documentElement;
// The page's language, as the reader's own country writes it.
const locale = navigator.languages.find((tag) => tag.split("-")[0] === lang) ?? lang;
const DAY = { day: "numeric", month: "short", year: "numeric" };
const FORMATS = {
  day: DAY,
  month: { month: "long", year: "numeric" },
  time: { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" },
  // A date with no time of day cannot be moved to another zone.
  utc: { ...DAY, timeZone: "UTC", timeZoneName: "short" },
};

function localise() {
  for (const time of document.querySelectorAll("time[data-format]")) {
    time.textContent = new Date(time.dateTime).toLocaleDateString(locale, FORMATS[time.dataset.format]);
    delete time.dataset.format;
  }
}

localise();
document.addEventListener("htmx:wsAfterMessage", localise);
