/** Starts the service worker, which keeps the start screen and the rules for use without a network. */

import { catalogueAddress, language } from "../i18n/i18n.js";
import { welcome } from "../net/connection.js";
import { navigate } from "./router.js";

export async function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  workers.addEventListener("message", ({ data }) => data.open && navigate(data.open));
  workers.startMessages();
  // The first page has the network to itself.
  await welcome();
  await workers.register("/sw.js").catch(console.warn);
  const { active } = await workers.ready;
  const keepWords = () =>
    (workers.controller ?? active)?.postMessage({ keep: catalogueAddress(language()) });
  workers.addEventListener("controllerchange", keepWords);
  keepWords();
}
