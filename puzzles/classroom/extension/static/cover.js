// A cover over a document that this tab may not change.

import { tabsIn } from "./jupyter.js";
import { element } from "./notices.js";

const viewsOf = (shell, context) => tabsIn(shell).filter((tab) => tab.context === context);

// `makeButton` is called once for each view of the document.
export function cover(shell, context, text, makeButton = () => "") {
  for (const { node } of viewsOf(shell, context)) {
    if (node.querySelector(".pz-cover")?.firstChild.textContent === text) continue;
    node.querySelector(".pz-cover")?.remove();
    for (const child of node.children) child.inert = true;
    node.append(element("div", { className: "pz-cover", role: "alert" }, text, makeButton()));
  }
}

export function uncover(shell, context) {
  for (const { node } of viewsOf(shell, context)) {
    node.querySelector(".pz-cover")?.remove();
    for (const child of node.children) child.inert = false;
  }
}
