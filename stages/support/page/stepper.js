// What the chapter's widgets and the page of `coach trace` are made of: a board, the buttons
// that step through a run, and a pile of calls. The page sets Sweeplab.words first.
"use strict";

Sweeplab.say = (key, slots = {}) =>
  Sweeplab.words[key].replace(/\{(\w+)\}/g, (_, name) => slots[name]);

Sweeplab.make = (tag, properties = {}, ...children) => {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
};

Sweeplab.stepper = (() => {
  const { make, say } = Sweeplab;
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  // A board is an array of rows of characters, with its border, as in the kit.
  const isPlayable = (board, [row, col]) =>
    row > 0 && col > 0 && row < board.length - 1 && col < board[0].length - 1;

  // Draws boards shaped like `shape`, with their row and column numbers. With `choose`, the
  // playable cells are buttons.
  function boardView(shape, choose) {
    const element = make("div", { className: "board" });
    element.style.setProperty("--columns", shape[0].length + 1);
    const label = (text) => make("span", { className: "coordinate", ariaHidden: "true" }, text);
    const cells = shape.map((line, row) => line.map((_, col) => makeCell(row, col)));
    element.append(label(""), ...shape[0].map((_, col) => label(col)));
    cells.forEach((line, row) => element.append(label(row), ...line));

    function makeCell(row, col) {
      if (!choose || !isPlayable(shape, [row, col])) return make("span");
      const cell = make("button", { type: "button", tabIndex: row === 1 && col === 1 ? 0 : -1 });
      Object.assign(cell.dataset, { row, col });
      cell.addEventListener("click", () => choose([row, col]));
      cell.addEventListener("focus", () => {
        for (const other of element.querySelectorAll("button")) other.tabIndex = -1;
        cell.tabIndex = 0;
      });
      cell.addEventListener("keydown", (event) => {
        if (!(event.key in ARROWS)) return;
        event.preventDefault();
        const [down, right] = ARROWS[event.key];
        cells[row + down][col + right].focus();
      });
      return cell;
    }

    // `looks` gives a cell's classes, as an object of name and whether it applies.
    function draw(board, looks) {
      board.forEach((line, row) =>
        line.forEach((content, col) => {
          const cell = cells[row][col];
          const classes = { border: !isPlayable(board, [row, col]), ...looks([row, col], content) };
          cell.className = ["cell", ...Object.keys(classes).filter((on) => classes[on])].join(" ");
          cell.textContent = content;
          if (cell.dataset.row) cell.ariaLabel = say("cell", { row, col, content });
        }),
      );
    }
    return { element, draw };
  }

  // Buttons and a slider over `count()` steps. Each move calls `show` with the new position.
  function controls(count, show) {
    let position = 0;
    const slider = make("input", { type: "range", min: 0, ariaLabel: say("position") });
    slider.addEventListener("input", () => goTo(slider.valueAsNumber));

    function goTo(wanted) {
      slider.max = count() - 1;
      position = Math.max(0, Math.min(wanted, count() - 1));
      slider.value = position;
      show(position);
    }

    const button = (name, target) =>
      make("button", { type: "button", name, onclick: () => goTo(target()) }, say(name));
    const element = make(
      "div",
      { className: "controls" },
      button("restart", () => 0),
      button("back", () => position - 1),
      button("step", () => position + 1),
      button("finish", () => Infinity),
      slider,
    );
    return { element, goTo, position: () => position };
  }

  // The items of an <ol class="pile">: the last entries, newest on top.
  function pileItems(entries, most = 8) {
    const texts = entries.slice(-most).reverse();
    if (entries.length > most) texts.push(say("more", { count: entries.length - most }));
    return texts.map((text) => make("li", {}, text));
  }

  return { isPlayable, boardView, controls, pileItems };
})();
