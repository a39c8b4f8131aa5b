import "./lobby/focus.js";
