import { rich, t } from "../../locale.ts";
import { h } from "../../preact.js";
import { openDialog, state } from "../../state/store.ts";
import { button } from "../../ui/controls.ts";
import { inline, muted, paragraph, subheading } from "../../ui/layout.ts";
import { usePages } from "../../ui/query.ts";
import { moment } from "../../ui/text.ts";

const REPORTS_A_PAGE = 10;

export function Reports() {
  const version = state.notices.get("report")?.text;
  const { paged, remove } = usePages("/reports", { size: REPORTS_A_PAGE, version });

  function card({ id = "", from, name, text, chat, made, address }: Keys) {
    const dismiss = () => remove(`/dismiss ${id}`);
    const manage = (target: string | undefined) =>
      target &&
      button(t("page-act-on-target", { target }), () => openDialog(`manage ${target}`), "small");
    const close = button(
      t("page-dismiss"),
      dismiss,
      "quiet small",
      t("page-dismiss-report", { id }),
    );
    return h(
      "section",
      { key: id, class: "card stack report" },
      subheading(t("page-report-title", { from, name }), moment(made)),
      h("p", { dir: "auto" }, text),
      chat && muted(rich("page-report-chat", { name, chat })),
      inline(manage(name), manage(address), close),
    );
  }

  const none = paragraph("card muted", t("page-no-reports"));
  return paged((rows) => (rows.length > 0 ? rows.map(card) : none));
}
