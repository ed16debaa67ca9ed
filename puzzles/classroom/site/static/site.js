// What the page's scripts share: the build's settings, and the page's address.

export const site = document.getElementById("pz-site").dataset;

export function putInAddress(path) {
  const address = new URL(location);
  address.searchParams.set("path", path);
  history.replaceState(null, "", address);
}
