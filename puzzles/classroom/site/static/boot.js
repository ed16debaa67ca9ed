// The site's page begins here. A host may let the browser keep files for some minutes, so after the
// site has been built again, some of them may be from the old build. Those are replaced first.
//
// This file imports nothing before that, since whatever it imported could be one of them.

async function sha256(response) {
  const bytes = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Says whether the browser had another version of this file, and now has this one.
async function renew([path, wanted]) {
  const url = new URL(`../${path}`, import.meta.url);
  const kept = await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => {});
  if (!kept?.ok || (await sha256(kept)) === wanted) return false;
  return (await sha256(await fetch(url, { cache: "reload" }))) === wanted;
}

async function hadOldFiles() {
  const list = await (await fetch(new URL("build.json", import.meta.url), { cache: "no-cache" })).json();
  return (await Promise.all(Object.entries(list).map(renew))).includes(true);
}

if (await hadOldFiles().catch(console.warn)) location.reload();
else await import("./start.js");
