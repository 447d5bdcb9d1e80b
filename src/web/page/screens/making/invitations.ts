// Inviting players to a quiz by name. Each gets a link of their own.

import { t } from "../../locale.ts";
import { ask } from "../../net/session.ts";
import { h, useState } from "../../preact.js";
import { refusalOf } from "../../state/line.ts";
import { Form, labelled, VERBATIM } from "../../ui/controls.ts";
import { div, muted, stack } from "../../ui/layout.ts";
import { quizLink } from "../../ui/route.ts";
import { Share } from "../../ui/share.ts";

export function Invitations({ quizKey, onInvite }: { quizKey: string; onInvite: () => void }) {
  const [invited, setInvited] = useState<Keys[]>([]);

  async function invite(read: Read, form: HTMLFormElement) {
    const names = read("names").split("\n");
    const refused = new Map<string, string>();
    for (const name of names.map((name) => name.trim()).filter(Boolean)) {
      const reply = await ask(`/invite ${quizKey} ${name}`);
      if (reply.kind === "OK") setInvited((invited) => [...invited, reply.keys]);
      else refused.set(name, refusalOf(reply));
    }
    onInvite();
    // The names that were refused stay in the box, to be mended.
    const box = form.querySelector("textarea");
    if (box) box.value = [...refused.keys()].join("\n");
    return [...refused].map(([name, why]) => t("page-not-invited", { name, why })).join(" ");
  }

  const names = h("textarea", { ...VERBATIM, name: "names", rows: 3, required: true, dir: "auto" });
  const links = invited.map(({ name, code = "" }) =>
    h(
      "li",
      { key: code },
      h("bdi", null, h("b", null, name)),
      " ",
      h("code", null, code),
      h(Share, { text: quizLink(code), label: t("page-link-for", { name }), tone: "" }),
    ),
  );
  return stack(
    h(Form, { submit: t("page-invite-them"), act: invite }, labelled(t("page-names-field"), names)),
    links.length > 0 &&
      div("stack", h("ul", { class: "stack invited" }, links), muted(t("page-links-stay"))),
  );
}
