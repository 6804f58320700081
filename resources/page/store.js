/** What the browser keeps between visits. It may refuse, as in some private windows and frames, and the game then goes on unsaved. */
class Store {
  static VERSION = 1;

  constructor(story) {
    this.prefix = `enfilade:${story.identity}:`;
    this.key = this.prefix + story.edition;
  }

  static read(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch {
      return null;
    }
  }

  /** Whether it was kept. */
  static write(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  static playingAt(key) {
    const kept = Store.read(key);
    const whole = kept?.version === Store.VERSION && Array.isArray(kept.steps) && kept.steps.length > 0;
    return whole && kept.steps.every((step) => typeof step?.line === "string" && Number.isFinite(step.time)) ? kept : null;
  }

  /** The playing of this very edition of the story. */
  playing() {
    return Store.playingAt(this.key);
  }

  /** The keys of the story's other playings: those of other editions, and of a study's earlier participants. */
  otherKeys() {
    try {
      return Object.keys(localStorage).filter((key) => key.startsWith(this.prefix) && key !== this.key && Store.playingAt(key));
    } catch {
      return [];
    }
  }

  /** The oldest first. Each edition has its own key, so that two stories of one title never write over each other. */
  otherPlayings() {
    return this.otherKeys().map(Store.playingAt).sort((one, other) => one.steps.at(-1).time - other.steps.at(-1).time);
  }

  forgetOthers() {
    this.otherKeys().forEach((key) => localStorage.removeItem(key));
  }

  /** Moves a playing to a key of its own, to make way for the next. Whether it could. */
  putAside({ participant, steps }) {
    return Store.write(`${this.key}:${steps[0].time}`, { version: Store.VERSION, participant, steps }) && this.keep({ steps: [] });
  }

  keep({ participant, steps }) {
    return Store.write(this.key, { version: Store.VERSION, participant, steps });
  }
}
