/** The routes. The page called NAME is `pages/NAME/NAME.js`, which loads on first use. */

import { watchConnection } from "./app/notices.js";
import * as router from "./app/router.js";
import { applySettings } from "./app/settings.js";
import { loadLanguage } from "./i18n/i18n.js";
import * as connection from "./net/connection.js";
import * as missing from "./pages/missing/missing.js";
import { recall } from "./storage.js";

const ROUTES = {
  start: /^$/,
  room: /^\/r\/(?<code>[^/]+)$/,
  lobby: /^\/lobby$/,
  you: /^\/you$/,
  link: /^\/link$/,
  join: /^\/join$/,
  ratings: /^\/ratings$/,
  player: /^\/p\/(?<id>[^/]+)$/,
  learn: /^\/learn(\/(?<page>[^/]+))?$/,
  train: /^\/train(\/(?<page>[^/]+))?$/,
  replay: /^\/replay(\/(?<code>[^/]+))?$/,
  tournament: /^\/e(\/(?<code>[^/]+))?$/,
  desk: /^\/desk$/,
  about: /^\/about$/,
};

applySettings();
connection.start();
const words = loadLanguage(recall("language"));
words.then(watchConnection);
router.start({
  routes: ROUTES,
  load: async (name) => (await Promise.all([import(`./pages/${name}/${name}.js`), words]))[0],
  missing: () => words.then(() => missing),
});
