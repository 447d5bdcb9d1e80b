// Files of words that need a choice from the admin.

import { ADMIN_PASSWORD } from "./support/server.js";
import { scene } from "./support/stage.js";
import { fill, press, sees } from "./support/user.js";

scene("an admin chooses a file's encoding, and then its column", async ({ open }) => {
  const page = await open("#/admin");
  await fill(page, { "Admin password": ADMIN_PASSWORD });
  await press(page, "Open admin mode");
  const buffer = Buffer.from("bear;Bär\r\nseagull;Möwe\r\n", "latin1");
  await page
    .getByLabel("Or choose")
    .setInputFiles({ name: "de.csv", mimeType: "text/csv", buffer });
  await press(page, "Add them");
  await sees(page, ".error", "Choose the one that it was saved in");
  await page.getByLabel("The file’s encoding").selectOption("windows-1252");
  await press(page, "Add them");
  await sees(page, ".error", /2 "Bär"/);
  await fill(page, { "The column": "2" });
  await press(page, "Add them");
  await sees(page, ".chips", /Bär.*Möwe/);
});
