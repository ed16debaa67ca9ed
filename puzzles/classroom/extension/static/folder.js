// The next `puzzles lab` may have the same address, and another learner's folder. So each request
// says which folder this tab was opened for, and the server refuses any other: see server.py.

import { pageConfig } from "./jupyter.js";

export function nameOwnFolder({ serviceManager: { serverSettings } }) {
  const folder = pageConfig().puzzlesFolder;
  if (!folder) return;
  const { fetch } = serverSettings;
  serverSettings.fetch = (address, options) => {
    const request = new Request(address, options);
    if (new URL(request.url).origin === location.origin) {
      request.headers.set("Puzzles-Folder", folder);
    }
    return fetch(request);
  };
}
