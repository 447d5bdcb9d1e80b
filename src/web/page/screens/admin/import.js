// Adding pasted words, or a file of them, to the list that the admin has chosen.

import { ask } from "../../net/session.js";
import { LARGEST_UPLOAD, upload } from "../../net/upload.js";
import { refusalOf } from "../../state/line.js";
import { Form, field, VERBATIM } from "../../ui/controls.js";
import { count, words } from "../../ui/text.js";
import { useState } from "../../vendor/hooks.js";
import { h } from "../../vendor/preact.js";

/** @import { Message } from "../../state/line.js" */
/** @import { Read } from "../../ui/controls.js" */

/** @param {{ onImport: () => void }} props */
export function Import({ onImport }) {
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState(/** @type {Message | null} */ (null));

  /**
   * @param {Read} read
   * @param {HTMLFormElement} form
   */
  async function send(read, form) {
    const chosen = new FormData(form).get("file");
    const hasFile = chosen instanceof File && chosen.name !== "";
    if (hasFile && read("pasted").trim()) return "Paste words or choose a file, not both at once.";
    const file = hasFile ? chosen : new Blob([read("pasted")]);
    if (file.size === 0) return hasFile ? "That file is empty." : "Paste words, or choose a file.";
    if (file.size > LARGEST_UPLOAD) return "That file is over 16 MiB. Split it, and add each part.";

    let reply = await upload(file, setProgress);
    if (reply.kind === "OK")
      reply = await ask(words("/import", read("column") && `column=${read("column")}`));
    setProgress(0);
    setOutcome(reply);
    onImport();
    return refusalOf(reply);
  }

  return h(
    "section",
    { class: "card" },
    h("h2", null, "Add words"),
    h(
      Form,
      { submit: "Add them", act: send },
      h(
        "label",
        { class: "field" },
        h("span", null, "Paste them, one to a line"),
        h("textarea", { ...VERBATIM, name: "pasted", rows: 5, dir: "auto" }),
      ),
      field("Or choose a text or CSV file", { type: "file", name: "file" }),
      outcome?.name === "columns" &&
        field("The column that holds the words", { type: "number", name: "column", min: 1 }),
      progress > 0 && h("progress", { value: progress, "aria-label": "Sent so far" }),
    ),
    h("div", { role: "status" }, outcome?.kind === "OK" && report(outcome)),
  );
}

/** @param {Message} outcome */
function report({ keys: { added, skipped }, rows }) {
  const left = Number(skipped) > 0 && `${count(skipped, "line was", "lines were")} left out.`;
  return [
    h("p", { class: "footnote" }, h("b", null, words(`Added ${count(added, "word")}.`, left))),
    h(
      "ul",
      { class: "muted" },
      rows.map(({ line, text, message }) =>
        h("li", null, `Line ${line}, “`, h("bdi", null, text), `”: ${message}`),
      ),
    ),
  ];
}
