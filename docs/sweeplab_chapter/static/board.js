// A padded board for the two widgets: an array of rows of characters, as in the kit.
"use strict";

Sweeplab.board = (() => {
  const { make, say } = Sweeplab;

  const filled = (rows, cols, fill) =>
    Array.from({ length: rows + 2 }, () => Array(cols + 2).fill(fill));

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

  // Says what the colours mean. Each entry is a cell's classes, its content and a word.
  function key(entries) {
    const items = entries.map(([looks, content, word]) =>
      make("li", {}, make("span", { className: `cell ${looks}` }, content), say(`key.${word}`)),
    );
    return make("ul", { className: "key" }, ...items);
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

  return { filled, mined, toggleMine, neighbours, same, key, modes };
})();
