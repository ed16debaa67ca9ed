// Draws a sliding board as a table, so that a screen reader finds its rows, columns and blank.
//
// A tile keeps its button from move to move, so it keeps the focus, and CSS can glide it.

const part = (tag, properties) => Object.assign(document.createElement(tag), properties);

function layOut(tray, { rows, cols }) {
  const square = () => part("div", { role: "cell", className: "pz-square" });
  const row = () => part("div", { role: "row", className: "pz-tray-row" });
  tray.replaceChildren(...Array.from({ length: rows }, row));
  for (const each of tray.children) each.append(...Array.from({ length: cols }, square));
  tray.style.setProperty("--rows", rows);
  tray.style.setProperty("--cols", cols);
}

function put(button, square) {
  if (button.parentElement === square) return;
  const from = button.parentElement?.isConnected ? button.parentElement : square;
  button.style.setProperty("--from", `${from.offsetLeft - square.offsetLeft}px ${from.offsetTop - square.offsetTop}px`);
  square.append(button);
}

function render({ model, el }) {
  const tray = el.appendChild(part("div", { role: "table" }));
  let buttons = new Map(); // by each tile's key

  function buttonFor({ key, tile }) {
    const onclick = () => model.send({ press: key });
    return buttons.get(key) ?? part("button", { type: "button", textContent: tile, onclick });
  }

  function draw() {
    const position = model.get("position");
    const focused = tray.contains(document.activeElement) && document.activeElement;
    if (tray.ariaLabel !== position.name) layOut(tray, position);
    Object.assign(tray, { ariaLabel: position.name, className: position.classes });
    const squares = tray.querySelectorAll(".pz-square");
    for (const blank of tray.querySelectorAll(".pz-unseen")) blank.remove();
    const kept = new Map();
    position.squares.forEach((tile, index) => {
      if (!tile) return squares[index].append(part("span", { className: "pz-unseen", textContent: position.blank }));
      const button = buttonFor(tile);
      Object.assign(button, { className: tile.classes, tabIndex: tile.isTabStop ? 0 : -1 });
      button.ariaDescription = tile.description;
      put(button, squares[index]);
      kept.set(tile.key, button);
    });
    for (const [key, button] of buttons) if (!kept.has(key)) button.remove();
    buttons = kept;
    if (focused) (focused.isConnected ? focused : el.closest(".pz-board")).focus({ preventScroll: true });
  }

  model.on("change:position", draw);
  draw();
}

export default { render };
