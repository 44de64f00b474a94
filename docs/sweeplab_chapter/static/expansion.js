// The widget that steps the two expansions side by side.
"use strict";

// Plays one move, and returns a picture of every step: { event, cell, shown, stack, opened }.
Sweeplab.traceExpansion = (method, mines, start) => {
  const { board, addUp } = Sweeplab;
  const shown = board.filled(mines.length - 2, mines[0].length - 2, "*");
  const stack = method === "explicit" ? [start] : [];
  const steps = [];
  let opened = 0;

  const record = (event, cell) =>
    steps.push({ event, cell, opened, shown: structuredClone(shown), stack: [...stack] });

  function visit([row, col]) {
    if (!board.isPlayable(shown, [row, col])) return "border";
    if (shown[row][col] !== "*") return "open";
    shown[row][col] = String(addUp(mines, [row, col]).count);
    opened += 1;
    return shown[row][col] === "0" ? "zero" : "number";
  }

  function call(cell) {
    stack.push(cell);
    const event = visit(cell);
    record(event, cell);
    if (event === "zero") board.neighbours(cell).forEach(call);
    stack.pop();
  }

  record("ready");
  if (method === "recursive") call(start);
  while (stack.length > 0) {
    const cell = stack.pop();
    const event = visit(cell);
    if (event === "zero") stack.push(...board.neighbours(cell));
    record(event, cell);
  }
  record("done");
  return steps;
};

document.querySelectorAll('[data-widget="expansion"]').forEach((widget) => {
  const { make, say, board, traceExpansion } = Sweeplab;
  const STACK_SHOWN = 8;
  const mines = board.mined(5, 5, [[1, 4], [4, 1], [4, 4]]);
  let start = [1, 1];
  let position = 0;

  function makePane(method, stackName) {
    const view = board.view(mines);
    const note = make("p", { className: "note", role: "status" });
    const size = make("small");
    const pile = make("ol", { className: "pile" });
    const element = make(
      "div",
      { className: `pane ${method}` },
      make("strong", {}, say(`expansion.${method}`)),
      view.element,
      note,
      make("div", {}, say(stackName), size),
      pile,
    );

    function draw(steps) {
      const step = steps[position];
      const [row, col] = step.cell ?? [];
      view.draw(step.shown, (cell, content) => ({
        hidden: content === "*" && board.isPlayable(mines, cell),
        marked: board.same(cell, step.cell),
        near: step.stack.some((other) => board.same(cell, other)),
      }));
      note.textContent = say(`event.${step.event}`, { row, col, opened: step.opened });
      size.textContent = say("expansion.size", { now: step.stack.length, most: step.most });
      const entries = step.stack.map((cell) => `(${cell.join(", ")})`).reverse();
      const count = entries.splice(STACK_SHOWN).length;
      if (count > 0) entries.push(say("expansion.more", { count }));
      pile.replaceChildren(...entries.map((entry) => make("li", {}, entry)));
    }
    return { method, element, draw };
  }

  function stepsOf(method) {
    let most = 0;
    return traceExpansion(method, mines, start)
      .map((step) => ({ ...step, most: (most = Math.max(most, step.stack.length)) }))
      .filter((step) => !skip.checked || !["border", "open"].includes(step.event));
  }

  function goTo(wanted) {
    setup.draw(mines, (cell, content) => ({
      mine: content === "1",
      marked: board.same(cell, start),
    }));
    const onMine = mines[start[0]][start[1]] === "1";
    warning.textContent = onMine ? say("expansion.on-mine") : "";
    // Both methods look at the same cells equally often, so their traces are equally long.
    const traces = panes.map((pane) => stepsOf(pane.method));
    position = onMine ? 0 : Math.max(0, Math.min(wanted, traces[0].length - 1));
    panes.forEach((pane, place) => pane.draw(traces[place]));
  }

  const button = (name, target) =>
    make("button", { type: "button", name, onclick: () => goTo(target()) }, say(name));
  const skip = make("input", { type: "checkbox", checked: true, onchange: () => goTo(0) });
  const warning = make("p", { className: "verdict", role: "status" });
  const mode = board.modes("expansion-mode", ["start", "mines"]);
  const setup = board.view(mines, (cell) => {
    if (mode.chosen() === "mines") board.toggleMine(mines, cell);
    else start = cell;
    goTo(0);
  });
  const panes = [
    makePane("recursive", "expansion.calls"),
    makePane("explicit", "expansion.waiting"),
  ];

  widget.append(
    make("strong", {}, say("expansion.title")),
    make("p", {}, say("keys")),
    mode.element,
    setup.element,
    warning,
    make(
      "div",
      { className: "controls" },
      button("step", () => position + 1),
      button("back", () => position - 1),
      button("finish", () => Infinity),
      button("restart", () => 0),
      make("label", {}, skip, say("expansion.skip")),
    ),
    make("div", { className: "panes side-by-side" }, ...panes.map((pane) => pane.element)),
  );
  goTo(0);
});
