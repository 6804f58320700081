package dev.enfilade.editor;

import dev.enfilade.analysis.Analysis;
import dev.enfilade.analysis.DividedFloor;
import dev.enfilade.areas.Area;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Quest;
import dev.enfilade.play.Game;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Narration;
import dev.enfilade.story.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The game that runs beside the plan, with its transcript. It follows edits, and keeps the player in place. */
public final class Playtest {
    public enum Voice {
        PLAYER,
        GAME,
        /** The player's surroundings told again, because an edit changed them. */
        REVISION
    }

    public record Entry(Voice voice, String text) {}

    /** A line that the player walked. */
    public record Stride(int level, List<Point> line) {}

    /** Where the player stands, and the bearing that they face on the plan. */
    public record Stance(int level, Point at, double bearing) {}

    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Entry> transcript = new ArrayList<>();
    private final List<String> visited = new ArrayList<>();
    private Narration narration = Narration.EMPTY;
    private @Nullable Game game;
    private @Nullable String chosenQuest;
    private @Nullable Quest quest;

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Optional<Game> game() {
        return Optional.ofNullable(game);
    }

    public List<Mission> missions() {
        return narration.story().missions();
    }

    public List<Entry> transcript() {
        return Collections.unmodifiableList(transcript);
    }

    /** The id of the quest being played; empty for free roaming. */
    public String questId() {
        return game == null ? "" : game.mission().questId();
    }

    /** Forgets the game, for another plan. */
    void reset() {
        narration = Narration.EMPTY;
        chosenQuest = null;
        restart();
    }

    public void choose(String questId) {
        chosenQuest = questId;
        restart();
    }

    public void restart() {
        transcript.clear();
        visited.clear();
        game = mission().map(mission -> new Game(narration.story(), mission)).orElse(null);
        quest = narration.plan().find(Quest.class, questId()).orElse(null);
        if (game != null) {
            transcript.add(new Entry(Voice.GAME, game.start()));
            visited.add(game.state().place());
        }
        changed();
    }

    public void play(String line) {
        Game playing = game;
        if (playing == null) {
            return;
        }
        String reply = playing.play(line);
        if (playing.hasQuit()) {
            restart();
            return;
        }
        transcript.add(new Entry(Voice.PLAYER, line.strip()));
        transcript.add(new Entry(Voice.GAME, reply));
        if (playing.state().turn() == 0) {
            visited.clear();
        }
        if (visited.isEmpty()
                || !visited.get(visited.size() - 1).equals(playing.state().place())) {
            visited.add(playing.state().place());
        }
        changed();
    }

    /** Goes on in the story of an edited plan. */
    void follow(Narration edited) {
        Narration before = narration;
        narration = edited;
        Game playing = game;
        Mission mission = mission().orElse(null);
        boolean begun = transcript.stream().anyMatch(entry -> entry.voice == Voice.PLAYER);
        if (playing == null || mission == null) {
            restart();
            return;
        }
        String told = playing.look();
        Function<String, Optional<String>> samePlace = place -> samePlace(place, before.analysis(), edited.analysis());
        Mission going = begun ? edited.story().mission(questId()).orElse(mission) : mission;
        playing.adopt(edited.story(), going, samePlace);
        boolean newQuest = !Objects.equals(
                quest, edited.plan().find(Quest.class, going.questId()).orElse(null));
        if (!begun && (newQuest || playing.state().place().equals(going.start()))) {
            restart();
            return;
        }
        List<String> trail = visited.stream()
                .flatMap(place -> samePlace.apply(place).stream())
                .toList();
        visited.clear();
        visited.addAll(trail);
        if (!playing.look().equals(told)) {
            if (transcript.get(transcript.size() - 1).voice == Voice.REVISION) {
                transcript.remove(transcript.size() - 1);
            }
            transcript.add(new Entry(Voice.REVISION, playing.look()));
        }
        changed();
    }

    /** The area of the same room that now holds a place's node. Ids will not do: an edit may renumber a room's areas. */
    private static Optional<String> samePlace(String id, Analysis before, Analysis after) {
        Area old = before.area(id).orElse(null);
        if (old == null) {
            return Optional.empty();
        }
        String floorId = old.floorId();
        if (floorId == null) {
            return after.area(id)
                    .map(Area::id)
                    .or(() -> before.floorServing(old)
                            .flatMap(after.floors()::find)
                            .map(floor -> floor.layout().areaAt(old.node()).id()));
        }
        DividedFloor was = before.floors().get(floorId);
        Optional<Area> same = after.floors().find(floorId).map(floor -> {
            boolean slid = Math.abs(floor.box().width() - was.box().width())
                            + Math.abs(floor.box().height() - was.box().height())
                    < 1e-4;
            return floor.layout()
                    .areaAt(
                            slid
                                    ? old.node()
                                            .plus(floor.box()
                                                    .centre()
                                                    .minus(was.box().centre()))
                                    : old.node());
        });
        return same.or(() -> after.areaAt(was.floor().level(), old.node())).map(Area::id);
    }

    public Optional<Stance> stance() {
        return game().flatMap(playing -> narration
                .analysis()
                .area(playing.state().place())
                .map(area -> new Stance(
                        playing.scene().place().level(),
                        area.node(),
                        playing.state().facing().bearing() + narration.plan().north())));
    }

    /** The links walked so far, where they still exist. */
    public List<Stride> trail() {
        List<Stride> strides = new ArrayList<>();
        for (int i = 1; i < visited.size(); i++) {
            Place from = narration.story().place(visited.get(i - 1));
            narration
                    .analysis()
                    .linkBetween(from.id(), visited.get(i))
                    .ifPresent(link -> strides.add(new Stride(from.level(), link.line())));
        }
        return strides;
    }

    private Optional<Mission> mission() {
        String chosen = chosenQuest;
        return (chosen == null ? Optional.<Mission>empty() : narration.story().mission(chosen))
                .or(() -> missions().stream().findFirst());
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
