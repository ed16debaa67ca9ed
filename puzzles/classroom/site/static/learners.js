// Learners who take turns at one device. Each has a store of files, and no password guards it.
//
// A learner's id is their name in a plain form. The first learner is not asked for a name: their
// id is "", and they go by what they type into a lesson's name box.

import { saveAll } from "../extensions/puzzle-lessons/static/holding.js";
import { until } from "../extensions/puzzle-lessons/static/jupyter.js";
import { tr } from "../extensions/puzzle-lessons/static/language.js";
import { button, element } from "../extensions/puzzle-lessons/static/notices.js";
import { putInAddress, site } from "./site.js";

// Sites on one host share localStorage, so each key starts with the site's folder.
const keyFor = (name) => `${new URL("..", import.meta.url).pathname}|${name}`;

const NAMES = keyFor("learners");
const CURRENT = keyFor("learner"); // in sessionStorage, which lasts through a reload of one tab

const names = () => new Map(JSON.parse(localStorage[NAMES] ?? "[]"));
const setName = (id, name) => (localStorage[NAMES] = JSON.stringify([...names().set(id, name)]));
const nameOf = (id) => names().get(id) || tr("First learner");
const idFor = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

// A new visit may be a new learner's, so it shows nobody's work until they have said who they are.
export async function findLearner() {
  if (!(CURRENT in sessionStorage)) sessionStorage[CURRENT] = names().size ? await ask() : "";
  return sessionStorage[CURRENT];
}

// Gives the id that was chosen. If somebody is working, they can also cancel.
function ask(current) {
  return new Promise((resolve) => {
    const choose = (id) => {
      dialog.remove();
      resolve(id);
    };
    const ids = [...new Set(["", ...names().keys()])];
    const dialog = element(
      "dialog",
      { id: "pz-learners", ariaLabel: tr("Who is working?") },
      element("h2", { tabIndex: -1, autofocus: true }, tr("Who is working?")),
      element("p", {}, ...ids.map((id) => button(nameOf(id), () => choose(id)))),
      newLearnerForm(ids, choose),
      element("p", {}, tr("Each learner's work is kept apart, and nothing is deleted. There is no password: anyone at this device can open anyone's work.")),
      current === undefined ? "" : button(tr("Cancel"), () => choose(current)),
    );
    dialog.onclose = () => (current === undefined ? dialog.showModal() : choose(current)); // Escape
    document.body.appendChild(dialog).showModal();
  });
}

function newLearnerForm(ids, choose) {
  const box = element("input", { maxLength: 40, autocomplete: "off" });
  const problem = element("p", { role: "alert" });
  function onsubmit(event) {
    event.preventDefault();
    const [name, id] = [box.value.trim(), idFor(box.value)];
    if (!id) {
      problem.textContent = tr("Type your name first.");
    } else if (ids.some((each) => each === id || idFor(nameOf(each)) === id)) {
      problem.textContent = tr("That name is above. Choose it if it is yours, or add to your name.");
    } else {
      setName(id, name);
      choose(id);
    }
  }
  const label = element("label", {}, tr("New here? Type your name:"), box);
  const start = element("button", { className: "pz-site-button" }, tr("Start my own"));
  return element("form", { onsubmit }, label, start, problem);
}

async function changeLearner(current) {
  const chosen = await ask(current);
  // Where a save fails, the page says so and stays as it is.
  if (chosen === current || !(await saveAll())) return;
  sessionStorage[CURRENT] = chosen;
  const path = new URL(location).searchParams.get("path");
  if (!JSON.parse(site.lessons).includes(path)) putInAddress(site.lesson); // it is not theirs
  location.reload();
}

export function nameIn(notebook) {
  const cell = notebook?.cells?.find(({ metadata }) => metadata?.tags?.includes("name"));
  return [cell?.source ?? ""].flat().join("").trim().slice(0, 40);
}

export async function addLearnerButton({ serviceManager: { contents } }, learner) {
  const who = element("span", {}, names().get(learner) ?? "");
  contents.fileChanged.connect((_, { newValue }) => {
    const name = learner === "" && nameIn(newValue?.content);
    if (name && name !== who.textContent) setName(learner, (who.textContent = name));
  });
  const change = button(tr("Change learner"), () => changeLearner(learner));
  const bar = await until(() => document.getElementById("jp-top-panel"));
  bar.append(element("div", { id: "pz-learner" }, who, change));
}
