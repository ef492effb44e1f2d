import "@univerjs/preset-sheets-core/lib/index.css";
import "@univerjs/preset-sheets-data-validation/lib/index.css";
import "@univerjs/preset-sheets-sort/lib/index.css";
import "./page.css";
import { reasonOf } from "../../taskpane/reasons";
import { mountPane } from "../../taskpane/pane";
import { showExample } from "./first-visit";
import { connectBar } from "./page/bar";
import { element } from "./page/elements";
import { cycleWithF6 } from "./page/keyboard";
import { showDone, showFailure } from "./page/status";
import { resume } from "./saving/resume";
import { pasteAsTyped } from "./sheet/paste";
import { Spreadsheet } from "./sheet/spreadsheet";
import { UniverWorkbook } from "./sheet/workbook";

async function start(): Promise<void> {
  const { data, keepSaving } = await resume();
  const host = new Spreadsheet(element("#sheet"), data ?? { name: "Armory" });
  const workbook = new UniverWorkbook(host);
  await host.ready();
  if (!data) await showExample(host, workbook);
  keepSaving(host);
  pasteAsTyped(host, (error) => showFailure(`Nothing was pasted. ${reasonOf(error)}`));
  connectBar(host, workbook);
  cycleWithF6(host);
  mountPane(element("#pane"), workbook);
  showDone();
  Object.assign(window, { armory: { workbook, univer: host.api } });
}

start().catch((error: unknown) => showFailure(`Armory could not start. ${reasonOf(error)}`));
