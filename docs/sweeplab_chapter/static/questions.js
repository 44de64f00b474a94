// Turns each question with a folded answer into one that is marked at once.
"use strict";

(() => {
  const { make, say, progress } = Sweeplab;

  // NFKC turns the full-width digits and signs of a Chinese input method into plain ones.
  const tidy = (text) => text.normalize("NFKC").trim().replace(/[\s.。!,、;]+$/, "").toLowerCase();

  // One number, perhaps with words that say what it counts. Quotes would make it a character.
  const NUMBER = /^(?:一?共有?|第|是|=)?\s*([-+]?\d+(?:\.\d+)?)(?:\s*[\u4e00-\u9fff]+|(?: [a-z]+)+)?$/;
  const CHANGES_IT = /[一二两三四五六七八九十百千万亿半多或以不]|\b(?:hundred|thousand|million|or|not)\b/;

  function isRight(typed, key) {
    if (!/^-?\d+$/.test(key)) return typed.replace(/\s/g, "") === tidy(key).replace(/\s/g, "");
    const plain = typed
      .replace(/(?<=\d),(?=\d{3}\b)/g, "")
      .replace(/^两/, "2")
      .replace(/^[一二三四五六七八九](?!共)/, (digit) => "零一二三四五六七八九".indexOf(digit));
    const found = NUMBER.exec(plain);
    return found !== null && Number(found[1]) === Number(key) && !CHANGES_IT.test(plain.slice(1));
  }

  function addChoices(question, type) {
    const list = [...question.querySelectorAll(":scope > ul")].pop();
    list.className = "choices";
    return [...list.children].map((item) => {
      const content = item.querySelector("p") ?? item;
      const value = content.textContent.trim()[0];
      const input = make("input", { type, name: question.dataset.id, value, autocomplete: "off" });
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
      verdict.textContent = state && say(state);
    }

    function mark() {
      const chosen = inputs.filter((input) => input.checked).map((input) => input.value);
      const given = kind === "fill" ? tidy(inputs[0].value) : chosen.join();
      const right =
        kind === "fill" ? key.some((one) => isRight(given, one)) : given === [...key].sort().join();
      if (given === "") return showVerdict("empty");
      if (!right) return showVerdict("wrong");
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
      inputs.forEach((input) => input.addEventListener("input", () => showVerdict("")));
      explanation.before(form);
    }
    explanation.before(verdict);

    // After Back a browser may put old answers into the inputs, so they are set with the verdict.
    function restore() {
      const solved = progress.isSolved(id);
      if (kind === "fill") inputs[0].value = solved ? key[0] : "";
      else inputs.forEach((input) => (input.checked = solved && key.includes(input.value)));
      showVerdict(solved ? "right" : "");
    }
    restore();
    addEventListener("pageshow", (event) => {
      const [{ type }] = performance.getEntriesByType("navigation");
      if (!event.persisted && type !== "navigate") restore();
    });
  }

  document.querySelectorAll(".question").forEach(enliven);
})();
