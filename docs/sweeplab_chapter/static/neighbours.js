// The widget in which a cell's eight neighbours add up.
"use strict";

Sweeplab.addUp = (mines, cell) => {
  const characters = Sweeplab.board.neighbours(cell).map(([row, col]) => mines[row][col]);
  const codes = characters.map((character) => character.charCodeAt(0));
  const sum = codes.reduce((total, code) => total + code);
  return { characters, codes, sum, count: sum - 384 };
};

document.querySelectorAll('[data-widget="neighbours"]').forEach((widget) => {
  const { make, say, board, stepper, addUp } = Sweeplab;
  const mines = board.mined(5, 5, [[1, 2], [2, 4], [3, 4], [4, 2]]);
  let picked = [3, 3];

  const mode = board.modes("neighbours-mode", ["pick", "mines"]);
  const working = make("div", { className: "working", role: "status" });
  const view = stepper.boardView(mines, (cell) => {
    if (mode.chosen() === "mines") board.toggleMine(mines, cell);
    else picked = cell;
    draw();
  });

  function workingLines() {
    const [row, col] = picked;
    if (mines[row][col] === "1") return [say("neighbours.mine")];
    const { characters, codes, sum, count } = addUp(mines, picked);
    return [
      characters.map((character) => `'${character}'`).join(" + "),
      `= ${codes.join(" + ")}`,
      `= ${sum}`,
      `${sum} − 8 × 48 = ${count}`,
      say("neighbours.shown", { row, col, count, code: 48 + count }),
    ];
  }

  function draw() {
    const around = board.neighbours(picked);
    view.draw(mines, (cell, content) => ({
      mine: content === "1",
      marked: board.same(cell, picked),
      near: around.some((other) => board.same(cell, other)),
    }));
    working.replaceChildren(...workingLines().map((line) => make("div", {}, line)));
  }

  widget.append(
    make("strong", {}, say("neighbours.title")),
    make("p", {}, say("keys")),
    mode.element,
    make("div", { className: "panes" }, view.element, working),
    board.key([
      ["marked", "0", "picked"],
      ["near", "0", "neighbour"],
      ["mine", "1", "mine"],
      ["border", "0", "border"],
    ]),
  );
  draw();
});
