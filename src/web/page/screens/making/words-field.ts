// The fields that take pasted words or a file of them, and show what the server makes of them.

import { rich, t } from "../../locale.ts";
import { ask } from "../../net/session.ts";
import { inTurn, LARGEST_UPLOAD, upload } from "../../net/upload.ts";
import { h, useEffect, useRef, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { button, field, labelled, select, VERBATIM } from "../../ui/controls.ts";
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

interface WordsField {
  label: string;
  placeholder?: string;
  /** Tells the server which list the words are for, and gives its reply. */
  chooseList: (fields: FormData) => Promise<Message>;
  /** The words are shown afresh when this changes. */
  version?: string;
  /** Says what an import took, from the keys of its reply. */
  summary: (keys: Keys) => string;
}

/** The fields belong in a form, which calls `add` when it is sent. */
export function useWordsField({ label, placeholder, chooseList, version, summary }: WordsField) {
  const [progress, setProgress] = useState(0);
  const [outcome, setOutcome] = useState<Message | string>("");
  // This is null until the server has refused the file's encoding.
  const [encoding, setEncoding] = useState<string | null>(null);
  const [hasColumns, setHasColumns] = useState(false);
  const [edits, setEdits] = useState(0);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const hasFile = !!picker.current?.value;
  const hasWords = hasFile || !!pasted.current?.value.trim();

  /** @returns the import's reply, or the reason for a refusal */
  function send(isPreview: boolean) {
    const fields = new FormData(pasted.current?.form ?? undefined);
    return inTurn(() => sendNow(fields, isPreview));
  }

  async function sendNow(fields: FormData, isPreview: boolean) {
    const [chosen, text] = [fields.get("file"), String(fields.get("pasted") ?? "")];
    const isFile = chosen instanceof File && chosen.name !== "";
    if (isFile && text.trim()) return t("page-import-both");
    const file = isFile ? chosen : new Blob([text]);
    if (file.size === 0) return t(isFile ? "page-import-empty" : "page-import-nothing");
    if (file.size > LARGEST_UPLOAD) return t("page-import-too-large");

    const columns = ["column", "clue_column"].map((key) => {
      const column = String(fields.get(key) ?? "").trim();
      return column && `${key}=${column}`;
    });
    const options = spaced(...columns, isFile && encoding && `encoding=${encoding}`);
    const list = await chooseList(fields);
    let reply = list.kind === "OK" ? await upload(ask, file, setProgress) : list;
    // The link may have dropped meanwhile, and a new one has no list chosen.
    if (reply.kind === "OK") reply = await ask(`/list ${list.keys.name}`);
    if (reply.kind === "OK") {
      reply = await ask(spaced("/import", options, isPreview && "preview=yes"));
    }
    setProgress(0);
    if (reply.name === "columns") setHasColumns(true);
    if (reply.name !== "bad-encoding") return refusalOf(reply) || reply;
    setEncoding(encoding ?? "");
    return t("page-import-bad-encoding");
  }

  useEffect(() => {
    if (edits === 0 || !hasWords) return;
    let isWanted = true;
    const timer = setTimeout(async () => {
      const outcome = await send(true);
      if (isWanted) setOutcome(outcome);
    }, PREVIEW_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [edits, version]);

  function edit() {
    setEdits((edits) => edits + 1);
    if (!picker.current?.value && !pasted.current?.value.trim()) startAfresh();
  }

  /** Forgets what was learnt of the words that were there before. */
  function startAfresh() {
    setOutcome("");
    setEncoding(null);
    setHasColumns(false);
  }

  /** This is how two columns that were copied from a spreadsheet mostly stand. */
  function takeWordsThenClues() {
    for (const [name, number] of Object.entries({ column: "1", clue_column: "2" })) {
      const input = pasted.current?.form?.elements.namedItem(name);
      if (input instanceof HTMLInputElement) input.value = number;
    }
    edit();
  }

  function removeFile() {
    if (picker.current) picker.current.value = "";
    edit();
  }

  /** @returns the import's reply, or the reason for a refusal, which the form shows */
  async function add() {
    setEdits(0);
    const outcome = await send(false);
    setOutcome(typeof outcome === "string" ? "" : outcome);
    return outcome;
  }

  /** Empties the fields, once their words have been put to use. */
  function clear() {
    pasted.current?.form?.reset();
    setEncoding(null);
    setHasColumns(false);
    setOutcome((outcome) => (typeof outcome === "string" ? "" : { ...outcome }));
  }

  const labelOf = (name: string) => t("page-encoding", { name });
  const area = { ...VERBATIM, ref: pasted, name: "pasted", rows: 4, placeholder };
  const fields = h(
    "div",
    { class: "stack", onInput: edit },
    labelled(label, h("textarea", { ...area, dir: "auto" })),
    field(t("page-file-field"), { ref: picker, type: "file", name: "file", onInput: startAfresh }),
    hasFile && button(t("page-remove-file"), removeFile, "quiet small"),
    encoding !== null &&
      select(t("page-encoding-field"), encoding, setEncoding, ENCODINGS, labelOf),
    hasColumns && [button(t("page-words-then-clues"), takeWordsThenClues), columnFields()],
    progress > 0 && h("progress", { value: progress, "aria-label": t("page-upload-progress") }),
    h(
      "div",
      { class: "taken", role: "status" },
      typeof outcome === "string" ? outcome || null : report(outcome, summary(outcome.keys)),
    ),
  );
  const hasClues = typeof outcome !== "string" && Number(outcome.keys.clues) > 0;
  return { fields, hasWords, hasClues, add, clear };
}

function columnFields() {
  return [
    field(t("page-column-field"), {
      name: "column",
      placeholder: t("page-column-placeholder"),
      pattern: " *([1-9][0-9]*|all|none) *",
    }),
    field(t("page-clue-column-field"), { name: "clue_column", type: "number", min: 1 }),
  ];
}

function report({ keys, rows }: Message, summary: string) {
  const words = keys.first?.split("|").filter(Boolean) ?? [];
  const more = words.length < Number(keys.added) && ", …";
  const faults = rows.map(({ line, text, message }) =>
    h("li", null, rich("page-skipped-line", { line, text, message })),
  );
  return [
    h("p", null, h("b", null, summary)),
    keys.preview && h("p", { class: "preview", dir: "auto" }, words.join(", "), more),
    h("ul", { class: "muted" }, faults),
  ];
}
