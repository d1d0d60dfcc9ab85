/** What the server puts in front of the service worker. */
declare const SITE: {
  release: string;
  /** The files that the start screen and the rules need. */
  offline: string[];
  /** The words of notices, by language. */
  notices: Record<string, Record<string, string>>;
};
