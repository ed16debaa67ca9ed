// Learners who take turns at one device. Each has a store of files, and no password guards it.
//
// A learner's id is their name in a plain form. The first learner is not asked for a name: their
// id is "", and they go by the first name that is typed into a name box. A name never changes.

import { saveAll } from "../extensions/puzzle-lessons/static/holding.js";
import { until } from "../extensions/puzzle-lessons/static/jupyter.js";
import { tr } from "../extensions/puzzle-lessons/static/language.js";
import { button, element, line } from "../extensions/puzzle-lessons/static/notices.js";
import { putInAddress, site } from "./site.js";

// Sites on one host share localStorage, so each key starts with the site's folder.
const keyFor = (name) => `${new URL("..", import.meta.url).pathname}|${name}`;

const NAMES = keyFor("learners");
const SPELLINGS = keyFor("spellings"); // other ways in which each learner has written their name
const CURRENT = keyFor("learner"); // in sessionStorage, which lasts through a reload of one tab

const names = () => new Map(JSON.parse(localStorage[NAMES] ?? "[]"));
const setName = (id, name) => (localStorage[NAMES] = JSON.stringify([...names().set(id, name)]));
const nameOf = (id) => names().get(id) || tr("First learner");
const idFor = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

const spellings = () => JSON.parse(localStorage[SPELLINGS] ?? "[]");
const idNamed = (name) => [...names()].find(([, each]) => idFor(each) === idFor(name))?.[0];
const idSpelled = (name) => [...names().keys()].find((id) => spellings().includes(`${id} ${idFor(name)}`));
// A learner's own name comes first, so a wrong "same person" is undone when that learner starts their own.
const idOf = (name) => idNamed(name) ?? idSpelled(name);

const label = element("span", {}); // in the menu bar

// The name of the learner who is working, or "" if they have not given one.
export const currentName = () => names().get(sessionStorage[CURRENT]) ?? "";

// A new visit may be a new learner's, so it shows nobody's work until they have said who they are.
export async function findLearner() {
  if (!(CURRENT in sessionStorage)) sessionStorage[CURRENT] = names().size ? await ask() : "";
  return sessionStorage[CURRENT];
}

// Shows the parts that `fill` makes, until one of them calls the function that `fill` is given.
function dialog(fill, onEscape) {
  return new Promise((resolve) => {
    const answer = (value) => {
      box.remove();
      resolve(value);
    };
    const title = element("h2", { tabIndex: -1, autofocus: true }, tr("Who is working?"));
    const box = element("dialog", { id: "pz-learners", ariaLabel: title.textContent }, title, ...fill(answer));
    box.onclose = () => (onEscape === undefined ? box.showModal() : answer(onEscape));
    document.body.appendChild(box).showModal();
  });
}

// Gives the id that was chosen. If somebody is working, they can also cancel.
function ask(current) {
  const ids = [...new Set(["", ...names().keys()])];
  const fill = (choose) => [
    element("p", {}, ...ids.map((id) => button(nameOf(id), () => choose(id)))),
    newLearnerForm(ids, choose, current === "" && !currentName()),
    line(tr("Each learner's work is kept apart, and nothing is deleted. There is no password: anyone at this device can open anyone's work.")),
    current === undefined ? "" : button(tr("Cancel"), () => choose(current)),
  ];
  return dialog(fill, current);
}

// A name has been typed into a name box, or found in a download. If it is not a name of the learner
// who is working, the page shows the problem, and asks. The answer is "mine", "mistake" or "other".
export async function whoseName(name, problem) {
  const current = sessionStorage[CURRENT];
  if (!currentName()) setName(current, (label.textContent = name));
  if (idOf(name) === current) return "mine";
  const values = { name, owner: currentName() };
  const fill = (choose) => [
    line(problem(values)),
    button(tr("I am {name}. Go to my own work", values), () => choose("other")),
    button(tr("I am {owner}. Stay here", values), () => choose("mistake")),
    idOf(name) === undefined
      ? button(tr("{name} and {owner} are the same person", values), () => choose("mine"))
      : "",
  ];
  const answer = await dialog(fill, "mistake");
  if (answer === "mine") {
    localStorage[SPELLINGS] = JSON.stringify([...spellings(), `${current} ${idFor(name)}`]);
  }
  return answer;
}

export function goToWorkOf(name) {
  if (idOf(name) === undefined) setName(idFor(name), name);
  return changeTo(idOf(name));
}

// A first learner who has not given their name can give it here, and keep their work.
function newLearnerForm(ids, choose, isUnnamed) {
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
      const chosen = event.submitter === keep ? "" : id;
      setName(chosen, name);
      choose(chosen);
    }
  }
  const asking = element("label", {}, tr("New here? Type your name:"), box);
  const start = element("button", { className: "pz-site-button" }, tr("Start my own"));
  const keep = element("button", { className: "pz-site-button" }, tr("The work on this page is mine"));
  return element("form", { onsubmit }, asking, start, isUnnamed ? keep : "", problem);
}

async function changeTo(chosen) {
  // Where a save fails, the page says so and stays as it is.
  if (chosen === sessionStorage[CURRENT] || !(await saveAll())) return;
  sessionStorage[CURRENT] = chosen;
  const path = new URL(location).searchParams.get("path");
  if (!JSON.parse(site.lessons).includes(path)) putInAddress(site.lesson); // it is not theirs
  location.reload();
}

export async function addLearnerButton(checkNameBox) {
  label.textContent = currentName();
  const change = button(tr("Change learner"), async () => {
    if (!(await checkNameBox())) return;
    await changeTo(await ask(sessionStorage[CURRENT]));
    label.textContent = currentName();
    checkNameBox(); // which fills in a name that has just been given
  });
  const bar = await until(() => document.getElementById("jp-top-panel"));
  bar.append(element("div", { id: "pz-learner" }, label, change));
}
