// Adding pasted words, or a file of them, to the list that the admin has chosen.

import { rich, t } from "../../locale.ts";
import { ask } from "../../net/session.ts";
import { LARGEST_UPLOAD, upload } from "../../net/upload.ts";
import { h, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { field, form, labelled, select, VERBATIM } from "../../ui/controls.ts";
import { card, paragraph, subheading } from "../../ui/layout.ts";
import { spaced } from "../../ui/text.ts";

/** UTF-8, which needs no name, and what older programs save text in. The server guesses none. */
const ENCODINGS = [
  "",
  "windows-1252",
  "macintosh",
  "windows-1250",
  "windows-1257",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "windows-1256",
  "windows-874",
  "windows-1258",
  "gb18030",
  "big5",
  "shift_jis",
  "euc-kr",
  "utf-16le",
];

export function Import({ onImport }: { onImport: () => void }) {
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState<Message | null>(null);
  // This is null until the server has refused the file's encoding.
  const [encoding, setEncoding] = useState<string | null>(null);

  async function send(read: Read, form: HTMLFormElement) {
    const chosen = new FormData(form).get("file");
    const hasFile = chosen instanceof File && chosen.name !== "";
    if (hasFile && read("pasted").trim()) return t("page-import-both");
    const file = hasFile ? chosen : new Blob([read("pasted")]);
    if (file.size === 0) return t(hasFile ? "page-import-empty" : "page-import-nothing");
    if (file.size > LARGEST_UPLOAD) return t("page-import-too-large");

    let reply = await upload(file, setProgress);
    const column = read("column").trim() && `column=${read("column").trim()}`;
    const named = hasFile && encoding && `encoding=${encoding}`;
    if (reply.kind === "OK") reply = await ask(spaced("/import", column, named));
    setProgress(0);
    setOutcome(reply);
    onImport();
    if (reply.kind === "OK") setEncoding(null);
    if (reply.name !== "bad-encoding") return refusalOf(reply);
    setEncoding(encoding ?? "");
    return t("page-import-bad-encoding");
  }

  const labelOf = (name: string) => t("page-encoding", { name });
  return card(
    subheading(t("page-add-words")),
    form(
      t("page-add-them"),
      send,
      labelled(
        t("page-paste-field"),
        h("textarea", { ...VERBATIM, name: "pasted", rows: 5, dir: "auto" }),
      ),
      field(t("page-file-field"), {
        type: "file",
        name: "file",
        onChange: () => setEncoding(null),
      }),
      encoding !== null &&
        select(t("page-encoding-field"), encoding, setEncoding, ENCODINGS, labelOf),
      outcome?.name === "columns" &&
        field(t("page-column-field"), {
          name: "column",
          placeholder: t("page-column-placeholder"),
          pattern: " *([1-9][0-9]*|all|none) *",
        }),
      progress > 0 && h("progress", { value: progress, "aria-label": t("page-upload-progress") }),
    ),
    h("div", { role: "status" }, outcome?.kind === "OK" && report(outcome)),
  );
}

function report({ keys, rows }: Message) {
  const summary = t("page-imported", {
    added: Number(keys.added),
    skipped: Number(keys.skipped ?? 0),
  });
  const faults = rows.map(({ line, text, message }) =>
    h("li", null, rich("page-skipped-line", { line, text, message })),
  );
  return [paragraph("footnote", h("b", null, summary)), h("ul", { class: "muted" }, faults)];
}
