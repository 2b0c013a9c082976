/** What the server puts before the service worker. Paths are below the site's root. */
declare const RELEASE: {
  version: string;
  /** The folder of the built files, which each of `pages` names. */
  assets: string;
  files: string[];
  /** Those of `files` whose content can change while their path stays. */
  mutable: string[];
  pages: string[];
};
