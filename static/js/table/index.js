// The table's behaviour in the browser. The server knows the rules; nothing here does.
import { byId, onChange } from "./regions.js"; // First, to see the regions as they were served.
import "../socket.js";
import "./sending.js";
import "./guard.js";
import "./dialogs.js";
import "./picker.js";
import "./call.js";
import "./clock.js";
import "./beats.js"; // After the clock, and before whatever asks if a call is being told.
import "./cover.js";
import "./voice.js";
import "./cues.js";
import "./typed.js";
import "./keys.js";
import "./shake.js";
import "./screen.js";

// Only a table with bots loads their talk.
onChange(() => {
  const script = byId("table_talk")?.dataset.script;
  if (script) import(script);
});
