/** The parts of the page that only a study has: the participant's code, and the logs. No log is forgotten unless someone asks. */
class Study {
  /** Logs that the browser would not keep. They last while the page is open. */
  unkept = [];

  constructor(page) {
    this.page = page;
    ["tray", "tray-choice", "tab-key"].forEach((id) => (byId(id).hidden = true));
    byId("study-log").hidden = false;
    byId("study-log").onclick = () => this.download(page.playing.participant, [page.playing]);
    byId("again").textContent = "Next participant…";
    byId("confirmed").textContent = "Next participant";
    byId("all-logs").onclick = () => this.download("logs", this.earlier());
    byId("forget-logs").onclick = () => byId("forget").showModal();
    byId("forgotten").onclick = () => {
      page.store.forgetOthers();
      this.unkept = [];
      this.offerEarlier();
    };
    this.invited = (new URLSearchParams(location.search).get("participant") ?? "").trim();
    onSubmit(byId("enrol-form"), () => {
      page.begin(byId("participant").value.trim());
      page.keep();
      this.invited = "";
    });
    byId("enrol").onclose = () => (page.playing ? page.prompt.input.focus() : byId("enrol").showModal());
    addEventListener("beforeunload", (event) => page.unsaved && event.preventDefault());
  }

  earlier() {
    return [...this.page.store.otherPlayings(), ...this.unkept];
  }

  download(name, playings) {
    this.page.download(`${this.page.story.title} ${name}.csv`, "text/csv", Playing.studyLog(playings));
  }

  offerEarlier() {
    const count = this.earlier().length;
    byId("earlier").hidden = !count;
    byId("earlier-text").textContent = `This browser holds ${count === 1 ? "an earlier log" : `${count} earlier logs`}.`;
  }

  enrol() {
    this.page.playing = null;
    this.page.log.clear();
    this.offerEarlier();
    byId("participant").value = this.invited;
    byId("enrol").showModal();
  }

  show({ participant }) {
    byId("enrol").close();
    byId("title").textContent = `${participant} · ${this.page.story.title}`;
    byId("declined").textContent = `Go on as ${participant}`;
    byId("confirm-text").textContent = `${participant} is taking part in this browser. If you make way for the next participant, their log is put aside, and can still be downloaded.`;
  }

  /** Asks, if the page was opened by a link for someone else. */
  checkInvitation() {
    if (this.page.playing && this.invited && this.invited !== this.page.playing.participant) {
      byId("confirm").showModal();
    } else if (this.page.playing) {
      this.invited = "";
    }
  }

  next() {
    if (!this.page.store.putAside(this.page.playing)) {
      this.unkept.push(this.page.playing);
    }
    this.enrol();
  }
}
