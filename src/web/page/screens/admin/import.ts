// Adding pasted words, or a file of them, to the list that the admin has chosen.

import { rich, t } from "../../locale.ts";
import { ask } from "../../net/session.ts";
import { LARGEST_UPLOAD, upload } from "../../net/upload.ts";
import { h, useEffect, useRef, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { field, form, labelled, select, VERBATIM } from "../../ui/controls.ts";
import { paragraph, subheading } from "../../ui/layout.ts";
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

/** Typing has to pause for this long before the words are shown. */
const PREVIEW_MS = 400;

interface ImportProps {
  /** Its name as typed; empty for the ladder's own words. */
  list: string;
  /** Is given the list's name as the server spells it. */
  onImport: (list: string) => void;
}

export function Import({ list, onImport }: ImportProps) {
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState<Message | null>(null);
  // This is null until the server has refused the file's encoding.
  const [encoding, setEncoding] = useState<string | null>(null);
  const [edits, setEdits] = useState(0);
  const box = useRef<HTMLElement>(null);
  /** The server has one upload at a time, so each sending waits for the one before. */
  const queue = useRef(Promise.resolve(""));

  /** @returns the reason for a refusal */
  function send(form: HTMLFormElement, isPreview: boolean) {
    const fields = new FormData(form);
    queue.current = queue.current.then(() => sendNow(fields, isPreview));
    return queue.current;
  }

  async function sendNow(fields: FormData, isPreview: boolean) {
    const [chosen, pasted] = [fields.get("file"), String(fields.get("pasted"))];
    const hasFile = chosen instanceof File && chosen.name !== "";
    if (hasFile && pasted.trim()) return t("page-import-both");
    const file = hasFile ? chosen : new Blob([pasted]);
    if (file.size === 0) return t(hasFile ? "page-import-empty" : "page-import-nothing");
    if (file.size > LARGEST_UPLOAD) return t("page-import-too-large");

    const column = String(fields.get("column") ?? "").trim();
    const options = [column && `column=${column}`, hasFile && encoding && `encoding=${encoding}`];
    let reply = await upload(file, setProgress);
    // The name may have been typed a moment ago, or be one that no list can have.
    if (reply.kind === "OK") reply = await ask(`/list ${list}`);
    if (reply.kind === "OK") {
      reply = await ask(spaced("/import", ...options, isPreview && "preview=yes"));
    }
    setProgress(0);
    setOutcome(reply);
    if (reply.kind === "OK" && !isPreview) {
      setEncoding(null);
      onImport(reply.keys.name ?? "");
    }
    if (reply.name !== "bad-encoding") return refusalOf(reply);
    setEncoding(encoding ?? "");
    return t("page-import-bad-encoding");
  }

  useEffect(() => {
    const form = box.current?.querySelector("form");
    const timer = form && edits > 0 && setTimeout(() => send(form, true), PREVIEW_MS);
    return () => clearTimeout(timer || 0);
  }, [edits, list]);
  function edit() {
    setEdits(edits + 1);
    if (outcome?.kind === "OK") setOutcome(null);
  }
  function add(_: Read, form: HTMLFormElement) {
    setEdits(0);
    return send(form, false);
  }

  const labelOf = (name: string) => t("page-encoding", { name });
  return h(
    "section",
    { ref: box, class: "card", onInput: edit },
    subheading(t("page-add-words")),
    form(
      t("page-add-them"),
      add,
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
  const [added, list] = [Number(keys.added), keys.name || t("page-ladder-words")];
  const summary = keys.preview
    ? t("page-import-preview", { added, list })
    : t("page-imported", { added, skipped: Number(keys.skipped ?? 0) });
  const words = keys.first?.split("|").filter(Boolean) ?? [];
  const shown = h(
    "p",
    { class: "preview", dir: "auto" },
    words.join(", "),
    words.length < added && ", …",
  );
  const faults = rows.map(({ line, text, message }) =>
    h("li", null, rich("page-skipped-line", { line, text, message })),
  );
  return [
    paragraph("footnote", h("b", null, summary)),
    keys.preview && shown,
    h("ul", { class: "muted" }, faults),
  ];
}
