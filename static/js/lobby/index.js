import "./buttons.js";
import "./chat.js";
import "./focus.js";
import "./invitation.js";
import "./settle.js";
import "./terms.js";
