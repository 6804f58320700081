/** Joins the parts of the page to a playing of the story. A study has only the text and the prompt. */
class Page {
  static SETTINGS = "enfilade:settings";

  log = new Log();
  prompt = new Prompt((line) => this.play(line));

  constructor(story) {
    this.story = story;
    this.store = new Store(story);
    byId("title").textContent = byId("cover-title").textContent = story.title;
    byId("author").textContent = story.author && `by ${story.author}`;
    this.map = story.map && new SeenMap(story.map, (place) => this.play(this.playing.game.journeyTo(place)));
    if (story.study) {
      this.study = new Study(this);
    } else {
      this.tray = new Tray(this.prompt);
      this.prompt.complete = (typed) => this.playing.game.completions(typed);
      this.prompt.onCompletions = (lines) => this.tray.showCompletions(lines);
    }
    this.followers = [this.log, this.prompt, this.map].filter(Boolean);
    this.setUpSettings();
    this.setUpButtons();
    this.resume();
    this.study?.checkInvitation();
    // The same page may be open twice. Each follows the other, so that neither saves over the other's moves.
    addEventListener("storage", ({ key }) => key === this.store.key && this.resume());
  }

  setUpSettings() {
    const settings = { ...Store.read(Page.SETTINGS) };
    const root = document.documentElement;
    const darkDevice = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => root.classList.toggle("dark", root.dataset.theme ? root.dataset.theme === "dark" : darkDevice.matches);
    for (const name of ["theme", "size", "buttons"]) {
      root.dataset[name] = byId(name).value = settings[name] ?? "";
      byId(name).onchange = () => {
        root.dataset[name] = settings[name] = byId(name).value;
        Store.write(Page.SETTINGS, settings);
        apply();
      };
    }
    darkDevice.onchange = apply;
    apply();
  }

  setUpButtons() {
    const showMap = (shown) => {
      byId("map").hidden = !shown;
      byId("map-toggle").setAttribute("aria-expanded", shown);
    };
    showMap(Boolean(this.map) && matchMedia("(min-width: 56rem)").matches);
    ["undo", "map-toggle", "zoom-in", "zoom-out", "more"].map(byId).forEach(keepingFocus);
    byId("map-toggle").hidden = !this.map;
    byId("map-toggle").onclick = () => showMap(byId("map").hidden);
    byId("menu-open").onclick = () => byId("menu").showModal();
    for (const dialog of ["menu", "confirm", "forget"].map(byId)) {
      // It closes first, so that a button's own action can open another or move the focus.
      dialog.addEventListener("click", ({ target }) => target.matches("dialog, button") && dialog.close(), true);
    }
    byId("transcript").onclick = () => this.download(`${this.story.title}.txt`, "text/plain", this.playing.transcript());
    byId("again").onclick = () => byId("confirm").showModal();
    byId("confirmed").onclick = () => this.startAgain();
  }

  download(name, type, text) {
    download(name, type, text);
    if (window.top !== window) {
      this.tell("If no file arrives, this site does not allow downloads. Open the game in a tab of its own.");
    }
  }

  /** A study's log must be of one edition, so only a game for players goes on from another. */
  resume() {
    const same = this.store.playing();
    const kept = same ?? (this.study ? null : this.store.otherPlayings().at(-1));
    const playing = kept && Playing.resume(this.story, kept);
    if (!playing?.steps.length) {
      return this.study ? this.study.enrol() : this.begin();
    }
    this.show(playing);
    const [played, typed] = [playing.steps.length - 1, kept.steps.length - 1];
    if (played < typed) {
      this.tell(`The story has changed since you last played. The first ${played} of your ${typed} commands still hold.`);
    } else if (typed > 0) {
      this.tell(same ? "You are back where you left off." : "The story has changed since you last played. Your commands have been played again.");
    }
  }

  startAgain() {
    if (this.study) {
      this.study.next();
    } else {
      this.begin();
      this.keep();
    }
  }

  begin(participant) {
    const playing = new Playing(this.story, participant);
    playing.play("");
    this.show(playing);
  }

  show(playing) {
    this.playing = playing;
    this.study?.show(playing);
    for (const follower of this.followers) {
      follower.clear();
      playing.exchanges.forEach((exchange) => follower.add(exchange));
    }
    for (const action of ["undo", "help", "hint"]) {
      const command = playing.game.command(action);
      byId(action).hidden = !command;
      byId(action).onclick = () => this.play(command);
    }
    this.refresh();
    if (!matchMedia("(pointer: coarse)").matches) {
      this.prompt.input.focus({ preventScroll: true });
    }
  }

  play(line) {
    const exchange = this.playing.play(line);
    this.followers.forEach((follower) => follower.add(exchange));
    this.refresh();
    if (this.keep() && this.playing.game.hasQuit()) {
      this.tell("Your game is kept in this browser, so you can close the page.");
    }
  }

  refresh() {
    const { game, steps } = this.playing;
    this.tray?.follow(game);
    this.map?.follow(game.place(), game.facing(), steps.at(-1).heading);
    const finished = Boolean(this.study) && game.isOver();
    byId("study-log").classList.toggle("main", finished);
    this.tell(finished ? "You have finished. Press “Download log”, and send the file to the researcher." : "");
    this.log.showLast();
  }

  keep() {
    const warned = this.unsaved;
    this.unsaved = !this.store.keep(this.playing);
    if (this.unsaved && (this.study || !warned)) {
      this.tell(`This browser will not keep your game, so ${this.study ? "download the log before you close the page" : "it lasts only while the page is open"}.`);
    }
    return !this.unsaved;
  }

  tell(text) {
    byId("notice").textContent = text;
  }
}

new Page(JSON.parse(byId("story").textContent));
