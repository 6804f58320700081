/** The line where commands are typed, with its history and completion. */
class Prompt {
  static MOST_OFFERED = 12;

  input = byId("command");
  history = [];
  position = 0;
  draft = "";

  /** Gives the lines that begin with what has been typed. */
  complete = () => [];
  onCompletions = () => {};

  constructor(play) {
    this.play = play;
    onSubmit(byId("prompt"), () => this.send(this.input.value));
    this.input.oninput = () => this.offer();
    this.input.onkeydown = (event) => this.press(event);
    document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
      if (/^\S$/.test(key) && !ctrlKey && !metaKey && !altKey && !target.closest("dialog, select")) {
        this.input.focus();
      }
    });
  }

  send(text) {
    this.input.value = "";
    if (text.trim()) {
      this.play(text.trim());
    }
  }

  /** Puts part of a command in the line, for the player to finish. */
  begin(text, caret = text.length) {
    this.input.value = text;
    this.input.focus({ preventScroll: true });
    this.input.setSelectionRange(caret, caret);
    this.offer();
  }

  clear() {
    this.history = [];
    this.position = 0;
  }

  add({ line }) {
    if (line && line !== this.history.at(-1)) {
      this.history.push(line);
    }
    this.position = this.history.length;
  }

  completions() {
    return this.input.value.trim() ? this.complete(this.input.value) : [];
  }

  offer() {
    byId("completions").textContent = "";
    this.onCompletions(this.completions().slice(0, Prompt.MOST_OFFERED));
  }

  press(event) {
    if (event.isComposing) {
      return;
    }
    if (event.key === "ArrowUp" || event.key === "ArrowDown") {
      this.recall(event.key === "ArrowUp" ? -1 : 1);
    } else if (event.key === "PageUp" || event.key === "PageDown") {
      const scroller = byId("scroller");
      scroller.scrollBy(0, (event.key === "PageUp" ? -0.9 : 0.9) * scroller.clientHeight);
    } else if (event.key === "Escape") {
      this.begin("");
    } else if (event.key !== "Tab" || event.shiftKey || !this.completeWord()) {
      return;
    }
    event.preventDefault();
  }

  recall(step) {
    if (this.position === this.history.length) {
      this.draft = this.input.value;
    }
    this.position = Math.max(0, Math.min(this.history.length, this.position + step));
    this.begin(this.history[this.position] ?? this.draft);
  }

  /** Whether there was anything to add or to read out. If not, Tab moves on as usual, so that the keyboard is never trapped. */
  completeWord() {
    const lines = this.completions();
    if (!lines.length || byId("completions").textContent) {
      return false;
    }
    this.begin(PageGame.sharedStart(lines));
    byId("completions").textContent = lines.slice(0, Prompt.MOST_OFFERED).join(", ");
    return true;
  }
}
