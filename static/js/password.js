// Sign-up asks for a password only once, so people need a way to check what they typed.

for (const input of document.querySelectorAll("input[type=password][data-show-label]")) {
  const row = Object.assign(document.createElement("div"), { className: "input-row" });
  const toggle = Object.assign(document.createElement("button"), { type: "button", className: "button" });
  const reveal = (shown) => {
    input.type = shown ? "text" : "password";
    toggle.textContent = shown ? input.dataset.hideLabel : input.dataset.showLabel;
  };
  reveal(false);
  toggle.addEventListener("click", () => reveal(input.type === "password"));
  // Browsers remember what is sent from a text field.
  input.form.addEventListener("submit", () => reveal(false));
  input.replaceWith(row);
  row.append(input, toggle);
}
