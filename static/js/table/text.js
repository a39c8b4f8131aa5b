// Reads what the scripts say from the page, where the server has put it in the reader's language.

const lines = [...document.getElementById("script_text").content.children];
const plurals = new Intl.PluralRules(document.documentElement.lang);

/** The line called `name`, with its {placeholders} filled in. One with plurals needs a `count`. */
export function text(name, values = {}, count = null) {
  const fits = (line) => count === null || plurals.select(line.dataset.count) === plurals.select(count);
  const line = lines.find((each) => each.dataset.name === name && fits(each));
  return line.textContent.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

export const sentence = (heading) => text("sentence", { heading: heading.trim() });
