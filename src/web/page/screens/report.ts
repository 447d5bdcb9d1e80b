// What anyone can do about someone who spoils the game.

import { t } from "../locale.ts";
import { toggleMute } from "../net/moves.ts";
import { attempt } from "../net/session.ts";
import { closeDialog, notify, state } from "../state/store.ts";
import { asTyped } from "../state/terms.ts";
import { button, field, form } from "../ui/controls.ts";
import { dialog } from "../ui/dialog.ts";
import { muted, stack } from "../ui/layout.ts";

/** So many characters fit a line with its command and a name, in any script. */
export const LONGEST_TEXT = 150;

export function reportDialog(name: string) {
  async function send(read: Read) {
    const why = await attempt(`/report ${asTyped(name)} ${read("text")}`);
    if (!why) notify("report", t("page-report-sent", { name }));
    return why || closeDialog();
  }
  const mute = t(state.muted.has(name) ? "page-unmute-them" : "page-mute-them");
  return dialog(
    t("page-mute-or-report", { name }),
    stack(
      button(mute, () => toggleMute(name).then(closeDialog)),
      form(
        t("page-send-report"),
        send,
        field(t("page-report-field"), { name: "text", required: true, maxLength: LONGEST_TEXT }),
        muted(t("page-report-detail")),
      ),
    ),
  );
}
