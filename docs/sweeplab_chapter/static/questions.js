// Turns each question with a folded answer into one that is marked at once.
"use strict";

(() => {
  const { make, say, progress } = Sweeplab;

  // NFKC turns the full-width digits and commas of a Chinese input method into plain ones.
  const tidy = (text) => text.normalize("NFKC").replace(/[\s'"‘’“”()]/g, "").toLowerCase();

  function addChoices(question, type) {
    const list = [...question.querySelectorAll(":scope > ul")].pop();
    list.className = "choices";
    return [...list.children].map((item) => {
      const content = item.querySelector("p") ?? item;
      const value = content.textContent.trim()[0];
      const input = make("input", { type, name: question.dataset.id, value });
      item.replaceChildren(make("label", {}, input, make("span", {}, ...content.childNodes)));
      return input;
    });
  }

  function enliven(question) {
    const { id, kind } = question.dataset;
    const key = JSON.parse(question.dataset.key);
    const explanation = question.querySelector("details");
    const verdict = make("p", { className: "verdict", role: "status" });
    const form = make("form");
    const inputs =
      kind === "fill"
        ? [make("input", { type: "text", ariaLabel: say("your-answer"), autocomplete: "off" })]
        : addChoices(question, kind === "single" ? "radio" : "checkbox");

    function showVerdict(state) {
      question.dataset.state = state;
      verdict.textContent = say(state);
    }

    function mark() {
      const chosen = inputs.filter((input) => input.checked).map((input) => input.value);
      const given = kind === "fill" ? tidy(inputs[0].value) : chosen.join();
      const accepted = kind === "fill" ? key.map(tidy) : [[...key].sort().join()];
      if (given === "") return showVerdict("empty");
      if (!accepted.includes(given)) return showVerdict("wrong");
      showVerdict("right");
      explanation.open = true;
      progress.solve(id);
    }

    if (kind === "single") {
      inputs.forEach((input) => input.addEventListener("change", mark));
    } else {
      const button = make("button", {}, say("check"));
      form.append(...(kind === "fill" ? [inputs[0], button] : [button, say("several")]));
      form.addEventListener("submit", (event) => {
        event.preventDefault();
        mark();
      });
      explanation.before(form);
    }
    explanation.before(verdict);

    if (progress.isSolved(id)) {
      if (kind === "fill") inputs[0].value = key[0];
      else inputs.forEach((input) => (input.checked = key.includes(input.value)));
      showVerdict("right");
    }
  }

  document.querySelectorAll(".question").forEach(enliven);
})();
