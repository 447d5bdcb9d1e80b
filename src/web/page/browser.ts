// Stops a browser that lacks what the page uses, before anything else runs. One that cannot even
// read this is left with the words in index.html.

const isNewEnough =
  "Segmenter" in Intl &&
  "timeout" in AbortSignal &&
  CSS.supports("(container-type: size) and (height: 1dvh) and selector(:has(a))");

if (!isNewEnough) {
  showVerdict("too-old");
  throw new Error("this browser is too old");
}

/** Says why the page has not started, in words that index.html holds. */
export function showVerdict(id: "too-old" | "unreachable") {
  const verdict = document.getElementById("verdict");
  if (verdict) verdict.textContent = document.getElementById(id)?.innerHTML ?? "";
}
