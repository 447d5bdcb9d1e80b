// Signing in, and looking after an account.

import { useState } from "preact/hooks";
import { changePassword, deleteAccount, signIn, signOut } from "../net/account.js";
import { h } from "../preact.js";
import { notify, state } from "../state/store.js";
import { Choice, checkbox, Form, field, heading } from "../ui/controls.js";
import { redirect, route } from "../ui/route.js";
import { nameField } from "./name.js";

/** @import { Read } from "../ui/controls.js" */

const SHORTEST_PASSWORD = 8;

export function Account() {
  return h(
    "div",
    { class: "sheet slim" },
    heading(state.registered ? "Your account" : "Keep your name, games and rating"),
    state.registered ? settings() : h(SignIn, null),
    plainTextWarning(),
  );
}

export function plainTextWarning() {
  const warning = "This page is not encrypted, so use a password that you use nowhere else.";
  return !isSecureContext && h("p", { class: "muted" }, warning);
}

/** Goes to the lobby, unless they went elsewhere while the server was answering. */
function leave() {
  if (route().screen === "account") redirect("");
}

function SignIn() {
  const [verb, setVerb] = useState(/** @type {"login" | "register"} */ ("login"));
  const isNew = verb === "register";

  /** @param {Read} read */
  async function send(read) {
    const why =
      (isNew && mismatch(read)) ||
      (await signIn(verb, read("name").trim(), read("password"), read("stays") !== ""));
    if (!why) leave();
    return why;
  }

  return h(
    "section",
    { class: "card stack" },
    h(Choice, {
      label: "Account",
      value: verb,
      onPick: (value) => setVerb(value === "login" ? "login" : "register"),
      options: [
        { value: "login", label: "I have one" },
        { value: "register", label: "I am new" },
      ],
    }),
    h(
      Form,
      { key: verb, submit: isNew ? "Create the account" : "Sign in", act: send },
      nameField("username"),
      isNew ? newPassword("Password") : password("Password", "password"),
      checkbox("Stay signed in", "Not on a shared computer", {
        name: "stays",
        defaultChecked: true,
      }),
      isNew && h("p", { class: "muted" }, "No e-mail is asked for, so keep the password safe."),
    ),
  );
}

function settings() {
  /** @type {(why: string, news: string) => string} */
  const finish = (why, news) => {
    if (!why) notify("name", news);
    if (!why && !state.registered) leave();
    return why;
  };
  return [
    h(
      "section",
      { class: "card" },
      h(
        Form,
        {
          submit: "Sign out",
          tone: "",
          act: async () => finish(await signOut(), "You are signed out."),
        },
        h("p", null, "You are signed in as ", h("b", null, state.name), "."),
      ),
    ),
    h(
      "section",
      { class: "card" },
      h("h2", null, "Change the password"),
      h(
        Form,
        {
          submit: "Change it",
          act: async (read) =>
            mismatch(read) ||
            finish(
              await changePassword(read("old"), read("password")),
              "Your password is changed.",
            ),
        },
        password("Present password", "old"),
        newPassword("New password"),
      ),
    ),
    h(
      "section",
      { class: "card" },
      h("h2", null, "Delete the account"),
      h(
        Form,
        {
          submit: "Delete it for good",
          tone: "danger",
          act: async (read) => finish(await deleteAccount(read("old")), "Your account is deleted."),
        },
        h("p", { class: "muted" }, "Your name, ratings and record go. This cannot be undone."),
        password("Password, to confirm", "old"),
      ),
    ),
  ];
}

/**
 * @param {string} label
 * @param {string} name
 */
export function password(label, name) {
  return field(label, { name, type: "password", required: true, autocomplete: "current-password" });
}

/** @param {string} label */
function newPassword(label) {
  const kind = /** @type {const} */ ({
    type: "password",
    required: true,
    autocomplete: "new-password",
  });
  return [
    field(`${label}, of ${SHORTEST_PASSWORD} characters or more`, { ...kind, name: "password" }),
    field("The same again", { ...kind, name: "again" }),
  ];
}

/** @param {Read} read */
function mismatch(read) {
  if ([...read("password").trim()].length < SHORTEST_PASSWORD) {
    return `A password needs at least ${SHORTEST_PASSWORD} characters.`;
  }
  return read("password") === read("again") ? "" : "The two passwords differ.";
}
