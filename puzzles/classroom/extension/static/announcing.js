// Have a screen reader speak each card once, as it appears. A board speaks for itself.

import { element } from "./notices.js";

const NEW_OUTPUTS = ["display_data", "execute_result"]; // an update is not a new card
const news = document.body.appendChild(element("div", { id: "pz-card-news", role: "status" }));

function wordsOn(card) {
  for (const part of card.querySelectorAll("[class^=pz-still]")) part.remove();
  for (const part of card.querySelectorAll("[aria-label]")) part.replaceChildren(part.ariaLabel);
  for (const part of card.querySelectorAll("p, pre, strong, th, td, li")) part.after(" ");
  return card.textContent.trim();
}

export function announceCards({ sessionContext }) {
  sessionContext.iopubMessage.connect((_, { header, content }) => {
    const html = NEW_OUTPUTS.includes(header.msg_type) && content.data["text/html"];
    if (!html?.includes?.("pz-card")) return;
    const card = new DOMParser().parseFromString(html, "text/html").querySelector(".pz-card");
    if (card) news.replaceChildren(wordsOn(card));
  });
}
