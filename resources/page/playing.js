/**
 * One playing of the story. The engine always gives the same replies, so the lines that were typed are all that has to be
 * kept: playing them again brings back the text, the map, undo and the saved game.
 */
class Playing {
  steps = [];
  exchanges = [];

  constructor(story, participant) {
    this.game = PageGame.open(story.texts, Int32Array.from(story.numbers));
    this.participant = participant;
    this.game.logFor(participant ?? "");
  }

  /** Plays a line. The first step is the opening, and its line is empty. */
  play(line, time = Date.now(), loggedRow = null) {
    const game = this.game;
    const reply = this.steps.length ? game.play(line) : game.start();
    const headings = game.headings();
    const exchange = { line, reply, headings, seen: game.seen() };
    const step = { line, time, heading: headings.at(-1) };
    if (this.participant) {
      const row = game.studyRow(new Date(time).toISOString(), time - (this.steps[0]?.time ?? time), line, reply);
      step.row = loggedRow ?? row;
    }
    this.steps.push(step);
    this.exchanges.push(exchange);
    return exchange;
  }

  /** Plays kept steps again, for as long as they lead where they did. */
  static resume(story, { participant, steps }) {
    const playing = new Playing(story, participant);
    for (const [index, step] of steps.entries()) {
      if (playing.play(step.line, step.time, step.row).headings.at(-1) !== step.heading) {
        return Playing.resume(story, { participant, steps: steps.slice(0, index) });
      }
    }
    return playing;
  }

  transcript() {
    return this.exchanges.map(({ line, reply }) => (line ? `> ${line}\n` : "") + reply).join("\n\n") + "\n";
  }

  /** The CSV log of some playings of a study, as each step was logged when it was played. */
  static studyLog(playings) {
    return PageGame.studyHeader() + playings.flatMap(({ steps }) => steps.map(({ row }) => row)).join("");
  }
}
