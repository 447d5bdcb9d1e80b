// A guest's name, signing in, and looking after an account.

import { rich, t } from "../locale.ts";
import { changePassword, deleteAccount, rename, signIn, signOut } from "../net/account.ts";
import { h, useState } from "../preact.js";
import { closeDialog, isInPlace, notify, state } from "../state/store.ts";
import { checkbox, choice, Form, field, form } from "../ui/controls.ts";
import { dialog } from "../ui/dialog.ts";
import {
  card,
  heading,
  link,
  muted,
  paragraph,
  slimSheet,
  stackedCard,
  subheading,
} from "../ui/layout.ts";
import { redirect, route } from "../ui/route.ts";

const SHORTEST_PASSWORD = 8;

export function Account() {
  return slimSheet(
    heading(t(state.registered ? "page-your-account" : "page-why-sign-in")),
    withPasswords(state.registered ? settings() : h(SignIn, null)),
  );
}

export function nameDialog() {
  const save = async (read: Read) => (await rename(read("name").trim())) || closeDialog();
  const advice = rich("page-keep-name", { link: (text) => link("#/account", text) });
  return dialog(
    t("page-name-title"),
    form(t("page-save"), save, nameField("nickname")),
    !isInPlace() && paragraph("muted footnote", advice),
  );
}

export function nameField(autocomplete: "username" | "nickname", defaultValue = "") {
  return field(t("page-name"), {
    name: "name",
    required: true,
    maxLength: 64,
    autocomplete,
    defaultValue,
  });
}

/** Fields for a password, unless the server would refuse it because the link is not encrypted. */
export function withPasswords(fields: Children) {
  const { passwords, ssh: command, url } = state.mode;
  if (!passwords) return [fields, !isSecureContext && muted(t("page-not-encrypted"))];
  const why = url
    ? t("passwords-need-encryption-or-page", { command, url })
    : t("passwords-need-encryption", { command });
  return card(h("p", null, why));
}

/** Goes to the lobby, unless they went elsewhere while the server was answering. */
function leave() {
  if (route().screen === "account") redirect("");
}

function SignIn() {
  const [verb, setVerb] = useState<"login" | "register">("login");
  const isNew = verb === "register";

  async function send(read: Read) {
    const why =
      (isNew && mismatch(read)) ||
      (await signIn(verb, read("name").trim(), read("password"), read("stays") !== ""));
    if (!why) leave();
    return why;
  }

  return stackedCard(
    choice(t("page-account"), verb, setVerb, ["login", "register"], (verb) =>
      t(`page-choose-${verb}`),
    ),
    h(
      Form,
      { key: verb, submit: t(isNew ? "page-register" : "page-sign-in"), act: send },
      nameField("username"),
      isNew ? newPassword("page-first-password") : password(t("page-password"), "password"),
      checkbox(t("page-stay"), t("page-stay-detail"), { name: "stays", defaultChecked: true }),
      isNew && muted(t("page-no-email")),
    ),
  );
}

function settings() {
  const finish = (why: string, news: string) => {
    if (!why) notify("name", news);
    if (!why && !state.registered) leave();
    return why;
  };
  const quit = async () => finish(await signOut(), t("page-signed-out"));
  const change = async (read: Read) =>
    mismatch(read) ||
    finish(await changePassword(read("old"), read("password")), t("password-changed"));
  const remove = async (read: Read) =>
    finish(await deleteAccount(read("old")), t("page-account-deleted"));
  const who = h("p", null, rich("page-signed-in-as", { name: state.name }));
  return [
    card(h(Form, { submit: t("page-sign-out"), tone: "", act: quit }, who)),
    card(
      subheading(t("page-change-password")),
      form(
        t("page-change-it"),
        change,
        password(t("page-old-password"), "old"),
        newPassword("page-new-password"),
      ),
    ),
    card(
      subheading(t("page-delete-account")),
      h(
        Form,
        { submit: t("page-delete-for-good"), tone: "danger", act: remove },
        muted(t("page-delete-account-cost")),
        password(t("page-password-to-confirm"), "old"),
      ),
    ),
  ];
}

export function password(
  label: string,
  name: string,
  autocomplete: "current-password" | "new-password" = "current-password",
) {
  return field(label, { name, type: "password", required: true, autocomplete });
}

function newPassword(label: "page-first-password" | "page-new-password") {
  return [
    password(t(label, { least: SHORTEST_PASSWORD }), "password", "new-password"),
    password(t("page-password-again"), "again", "new-password"),
  ];
}

function mismatch(read: Read) {
  if ([...read("password").trim()].length < SHORTEST_PASSWORD) {
    return t("page-password-too-short", { least: SHORTEST_PASSWORD });
  }
  return read("password") === read("again") ? "" : t("passwords-differ");
}
