// Picking a game updates what the rest of the form calls usual, and leaves the host's own choices alone.

document.addEventListener("change", ({ target }) => {
  if (target.name !== "ruleset") return;
  const { settings, seconds } = JSON.parse(target.dataset.usual);
  const fields = target.form.elements;
  for (const [key, label] of Object.entries(settings)) fields[key].options[0].textContent = label;

  const before = [...fields.ruleset].find((game) => game.defaultChecked);
  // Setting defaultValue changes what a field shows only if nobody has typed in it.
  if (Number(fields.turn_seconds.defaultValue) === JSON.parse(before.dataset.usual).seconds) {
    fields.turn_seconds.defaultValue = seconds;
  }
  for (const game of fields.ruleset) game.defaultChecked = game === target;
});
