// Keeps the rest of a host's form in step with the game that they pick, its pace, and bidding aloud.

/** Updates what the form calls usual, and leaves the host's own choices alone. */
function pickGame(picked, fields) {
  const { settings, seconds } = JSON.parse(picked.dataset.usual);
  for (const [key, label] of Object.entries(settings)) {
    if (fields[key]) fields[key].options[0].textContent = label; // A challenge has no house rules.
  }

  const games = [...picked.form.querySelectorAll("[name=ruleset]")];
  const before = games.find((game) => game.defaultChecked) ?? games[0];
  // Setting defaultValue changes what a field shows only if nobody has typed in it.
  if (Number(fields.turn_seconds?.defaultValue) === JSON.parse(before.dataset.usual).seconds) {
    fields.turn_seconds.defaultValue = seconds;
  }
  for (const game of games) game.defaultChecked = game === picked;
}

function switchAloud(aloud, fields) {
  if (aloud && fields.private) fields.private.checked = true;
  fields.turn_seconds.closest("[data-clock]").hidden = aloud;
}

document.addEventListener("change", ({ target }) => {
  const fields = target.form?.elements;
  if (target.name === "ruleset") pickGame(target, fields);
  if (target.name === "aloud" && fields.turn_seconds) switchAloud(target.checked, fields);
  // A field that is out of sight must not keep the form from being sent.
  if (["aloud", "slow_seconds"].includes(target.name) && fields.turn_seconds) {
    fields.turn_seconds.disabled = Boolean(fields.aloud?.checked || fields.slow_seconds?.value);
  }
  // These two set the same thing, so the one that was changed last stands.
  if (target.name === "dice" && fields.two_dice) fields.two_dice.checked = false;
  if (target.name === "two_dice" && fields.dice) fields.dice.value = "";
}, { capture: true }); // Before htmx reads the form.
