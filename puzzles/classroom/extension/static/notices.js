// Plain elements, and the notices that stack up at the foot of the page.

import { tr } from "./language.js";

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const line = (text) => element("p", {}, text);

export const button = (label, onclick) =>
  element("button", { type: "button", className: "pz-site-button", onclick }, label);

const notices = document.body.appendChild(element("div", { id: "pz-notices" }));

// A function that shows its arguments in a notice. With no arguments, it hides the notice.
export function notice(id, role) {
  const box = notices.appendChild(element("div", { id, role, hidden: true }));
  return (...contents) => {
    box.replaceChildren(...contents);
    box.hidden = !contents.length;
  };
}

// What has happened to a file.
export const say = notice("pz-resumed", "status");

export const tell = (text, ...more) => say(line(text), ...more, button(tr("Close"), () => say()));
