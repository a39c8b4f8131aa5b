// Closes a dialog once the game that it asks about has moved on, so that it cannot be answered for the next.
import { showWhoWasFirst } from "./notices.js";
import { byId, onChange } from "./regions.js";

const ABOUT_A_GAME = "#resign, #drop_out, #coach, #last_reveal, #table_options";
const ABOUT_A_RUNNING_GAME = "#resign, #drop_out, #coach";

function close(selector) {
  for (const dialog of document.querySelectorAll(selector)) dialog.close();
}

onChange((now, before) => {
  if (before && now.game !== before.game) close(ABOUT_A_GAME);
  if (!now.running) close(ABOUT_A_RUNNING_GAME);
  if (!byId("menu_resign")) close("#resign"); // Its player is out.
  // Whoever opened it meant the bid that stood then.
  if (byId("callers")?.open && now.moment !== before?.moment) {
    close("#callers");
    showWhoWasFirst();
  }
});
