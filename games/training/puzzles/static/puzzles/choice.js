const form = document.querySelector(".puzzle-choice");

// The second half of a double tap on the page before must not make a choice, which is final.
form?.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());

// A visitor's first answer logs them in, which changes the token that any other open tab must send.
const token = () => document.cookie.match(/(?:^|; )dice_csrf=(\w+)/)?.[1];
const first = token();
form?.addEventListener("submit", () => {
  if (token() !== first) form.elements.csrfmiddlewaretoken.value = token();
});
