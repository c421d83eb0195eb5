import { installArt } from "../art/deck.js";
import { initCoach } from "./coach/index.js";
import { byId } from "./dom.js";
import { onChanged } from "./platform.js";
import { send } from "./session.js";
import { initSheets } from "./sheets/index.js";
import { initTable } from "./table/index.js";

async function start() {
  installArt();
  // A page that died under a sheet has left that hold on the clock.
  await send({ do: "resume", hold: "sheet" });
  initSheets();
  initTable();
  initCoach();
  onChanged(() => send({ do: "view" }));
  document.documentElement.setAttribute("data-ready", "");
}

if (byId("too-old").hidden) start();
