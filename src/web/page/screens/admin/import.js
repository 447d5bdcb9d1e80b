// Adding pasted words, or a file of them, to the list that the admin has chosen.

import { useState } from "preact/hooks";
import { ask } from "../../net/session.js";
import { LARGEST_UPLOAD, upload } from "../../net/upload.js";
import { h } from "../../preact.js";
import { refusalOf } from "../../state/line.js";
import { Form, field, select, VERBATIM } from "../../ui/controls.js";
import { count, words } from "../../ui/text.js";

/** @import { Message } from "../../state/line.js" */
/** @import { Read } from "../../ui/controls.js" */

/** What spreadsheets and older editors save text in. The server guesses none of them. */
const ENCODINGS = [
  { value: "", label: "Unicode (UTF-8)" },
  { value: "windows-1252", label: "Western European (Windows)" },
  { value: "macintosh", label: "Western European (Mac)" },
  { value: "windows-1250", label: "Central European" },
  { value: "windows-1257", label: "Baltic" },
  { value: "windows-1251", label: "Cyrillic" },
  { value: "windows-1253", label: "Greek" },
  { value: "windows-1254", label: "Turkish" },
  { value: "windows-1255", label: "Hebrew" },
  { value: "windows-1256", label: "Arabic" },
  { value: "windows-874", label: "Thai" },
  { value: "windows-1258", label: "Vietnamese" },
  { value: "gb18030", label: "Chinese, simplified" },
  { value: "big5", label: "Chinese, traditional" },
  { value: "shift_jis", label: "Japanese" },
  { value: "euc-kr", label: "Korean" },
  { value: "utf-16le", label: "Unicode (UTF-16)" },
];

/** @param {{ onImport: () => void }} props */
export function Import({ onImport }) {
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState(/** @type {Message | null} */ (null));
  // This is null until the server has refused the file's encoding.
  const [encoding, setEncoding] = useState(/** @type {string | null} */ (null));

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
    const column = read("column").trim() && `column=${read("column").trim()}`;
    const named = hasFile && encoding && `encoding=${encoding}`;
    if (reply.kind === "OK") reply = await ask(words("/import", column, named));
    setProgress(0);
    setOutcome(reply);
    onImport();
    if (reply.kind === "OK") setEncoding(null);
    if (reply.name !== "bad-encoding") return refusalOf(reply);
    setEncoding(encoding ?? "");
    return "That file is not text in this encoding. Choose the one that it was saved in.";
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
      field("Or choose a text, CSV, JSON or Excel file", {
        type: "file",
        name: "file",
        onChange: () => setEncoding(null),
      }),
      encoding !== null && select("The file’s encoding", encoding, ENCODINGS, setEncoding),
      outcome?.name === "columns" &&
        field("The column that holds the words", {
          name: "column",
          placeholder: "Its number, or all",
          pattern: " *([1-9][0-9]*|all|none) *",
        }),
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
