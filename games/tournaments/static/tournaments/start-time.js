// The form is served in UTC, and says so. Only the browser knows the organiser's own time zone.

const group = document.getElementById("start_time");
const { form } = group.querySelector("input");
const { start, start_time: time, zone } = form.elements;

function moveToOwnZone() {
  const own = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!own) return;
  // Going back in the history can bring the form back as it was left.
  if (zone.value !== "UTC" || time.value !== time.defaultValue) return;
  if (![...zone.options].some((option) => option.value === own)) zone.add(new Option(own, own));
  zone.value = own;
  if (time.value) {
    const moment = new Date(`${time.value}Z`);
    time.value = new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }
}

// A half-typed time that is out of sight must not keep the form from being sent.
function followStart() {
  time.required = start.value === "time";
  time.disabled = !time.required;
}

if ("inUtc" in group.dataset) moveToOwnZone();
form.addEventListener("change", followStart);
addEventListener("pageshow", followStart);
