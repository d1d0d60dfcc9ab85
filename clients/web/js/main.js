import * as connection from "./connection.js";
import { watchConnection } from "./notices.js";
import * as router from "./router.js";
import { applySettings } from "./settings.js";

applySettings();
watchConnection();
connection.start();
router.start();
