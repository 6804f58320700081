/** The story so far. Its text, read straight off the page, is the transcript. */
class Log {
  log = byId("log");
  scroller = byId("scroller");

  constructor() {
    // An on-screen keyboard, the map and the buttons all take room from the text, whose end should stay in view.
    new ResizeObserver(() => this.showLast()).observe(this.scroller);
    this.scroller.onscroll = () => this.offerMore();
    byId("more").onclick = () => this.scroller.scrollBy(0, 0.85 * this.scroller.clientHeight);
  }

  clear() {
    this.log.replaceChildren();
  }

  add({ line, reply, headings }) {
    const turn = element("div");
    if (line) {
      turn.append("\n", element("p", "typed", `> ${line}`), "\n");
    }
    let apart = false;
    for (const text of reply.split("\n")) {
      if (text) {
        const kind = /^\*\*\* .* \*\*\*$/.test(text) ? "ending" : apart ? "apart" : "";
        turn.append(element(headings.includes(text) ? "h2" : "p", kind, text));
      }
      turn.append("\n");
      apart = !text;
    }
    this.log.append(turn);
  }

  /** Scrolls to the end, but not past the start of the last reply. */
  showLast() {
    this.scroller.scrollTop = this.log.childElementCount > 1 ? this.log.lastElementChild.offsetTop - 8 : 0;
    this.offerMore();
  }

  offerMore() {
    const { scrollHeight, scrollTop, clientHeight } = this.scroller;
    byId("more").hidden = scrollHeight - scrollTop - clientHeight < 24;
  }
}
