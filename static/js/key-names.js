// Names a key as a shortcut knows it, on any keyboard layout.

const OTHER_ALPHABET = /^[^\p{ASCII}\p{Script=Latin}\p{Nd}]+$/u;

/**
 * What the key types, in lower case, so that AZERTY and Dvorak keep their own letters. On a layout such as
 * Russian or Hebrew it is the Latin letter that is printed on the same key.
 */
export function keyName({ key, code }) {
  if (key === "؟") return "?";
  const isLetterKey = /^Key[A-Z]$/.test(code);
  return (isLetterKey && OTHER_ALPHABET.test(key) ? code.at(-1) : key).toLowerCase();
}
