// When the controls change, a tap that was meant for the old ones must not land on the new.

const SETTLE_MS = 450;

const { classList } = document.documentElement;
let timer = 0;

/** Takes no tap, and no Enter on a button, for a moment. Typing goes on. */
export function settle() {
  classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => classList.remove("settling"), SETTLE_MS);
}

// The style sheet lets such a tap through to the bare page, where it must not take the focus away.
addEventListener("mousedown", (event) => classList.contains("settling") && event.preventDefault());

addEventListener("keydown", (event) => {
  const presses = event.key === "Enter" && event.target instanceof HTMLButtonElement;
  if (presses && (event.repeat || classList.contains("settling"))) event.preventDefault();
});
