/**
 * The buttons above the prompt. The lower row has the things. The upper has the exits, or what can be done to the thing that
 * was tapped, or ways to finish what is being typed.
 */
class Tray {
  choices = byId("choices");
  things = byId("things");

  constructor(prompt) {
    this.prompt = prompt;
  }

  follow(game) {
    this.game = game;
    const [around, carried] = game.isOver() ? [[], []] : [game.around(), game.carried()];
    this.things.replaceChildren(
      ...around.map((thing) => this.thing(thing)),
      ...(carried.length ? [element("span", "", "You have")] : []),
      ...carried.map((thing) => this.thing(thing)),
    );
    this.things.scrollLeft = 0;
    this.showExits();
  }

  showExits() {
    if (this.game.isOver()) {
      const commands = ["undo", "restore", "restart"].map((action) => this.game.command(action));
      this.show("What now", commands.map((words) => this.command({ label: words, words })));
    } else {
      const look = this.game.command("look");
      this.show("Exits", [...this.game.exits(), { label: look, words: look }].map((choice) => this.command(choice)));
    }
  }

  showCompletions(lines) {
    if (lines.length) {
      this.show("Completions", lines.map((words) => this.command({ label: words, words })));
    } else {
      this.showExits();
    }
  }

  show(name, buttons, chosen = null) {
    this.things.querySelectorAll("button").forEach((button) => button.setAttribute("aria-expanded", button === chosen));
    this.choices.setAttribute("aria-label", name);
    this.choices.replaceChildren(...buttons);
  }

  /** A button that is pressed from the keyboard or by a screen reader may go, and so hands the focus on. */
  button(label, action) {
    const button = keepingFocus(element("button", "", label));
    button.onclick = (event) => {
      action(button);
      this.choices.scrollLeft = 0;
      if (event.detail === 0 && document.activeElement !== this.prompt.input) {
        (this.choices.querySelector("button") ?? this.prompt.input).focus();
      }
    };
    return button;
  }

  command({ label, words }) {
    return this.button(label, () => (words.endsWith(" ") ? this.prompt.begin(words) : this.prompt.send(words)));
  }

  /** A tap adds a thing's name to a command that has been begun, and otherwise offers what can be done to it. */
  thing({ label, words, choices }) {
    return this.button(label, (button) => {
      const typed = this.prompt.input.value.trim();
      if (typed) {
        this.prompt.begin(`${typed} ${words} `);
      } else if (button.getAttribute("aria-expanded") === "true") {
        this.showExits();
      } else {
        const other = this.button("something else…", () => this.prompt.begin(` ${words}`, 0));
        this.show(label, [...choices.map((choice) => this.command(choice)), other], button);
      }
    });
  }
}
