// A padded board for the two widgets: an array of rows of characters, as in the kit.
"use strict";

Sweeplab.board = (() => {
  const { make, say } = Sweeplab;
  const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

  const filled = (rows, cols, fill) =>
    Array.from({ length: rows + 2 }, () => Array(cols + 2).fill(fill));

  const isPlayable = (board, [row, col]) =>
    row > 0 && col > 0 && row < board.length - 1 && col < board[0].length - 1;

  function mined(rows, cols, cells) {
    const mines = filled(rows, cols, "0");
    for (const [row, col] of cells) mines[row][col] = "1";
    return mines;
  }

  function toggleMine(mines, [row, col]) {
    mines[row][col] = mines[row][col] === "1" ? "0" : "1";
  }

  // In reading order.
  const neighbours = ([row, col]) =>
    [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right) => [row + down, col + right]))
      .filter((_, place) => place !== 4);

  const same = (one, other) => one[0] === other?.[0] && one[1] === other?.[1];

  // Draws boards shaped like `shape`. With `choose`, the playable cells are buttons.
  function view(shape, choose) {
    const element = make("div", { className: "board" });
    element.style.setProperty("--columns", shape[0].length);
    const cells = shape.map((line, row) => line.map((_, col) => makeCell(row, col)));
    element.append(...cells.flat());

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

  // Radio buttons that say what choosing a cell does.
  function modes(name, values) {
    const labels = values.map((value, place) => {
      const input = make("input", { type: "radio", name, value, checked: place === 0 });
      return make("label", {}, input, say(`mode.${value}`));
    });
    const element = make("div", { className: "controls" }, ...labels);
    return { element, chosen: () => element.querySelector(":checked").value };
  }

  return { filled, isPlayable, mined, toggleMine, neighbours, same, view, modes };
})();
