package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.game.story.Thing;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Stairs;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.StairAccess;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.space.analysis.StairLink;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes the game's objects for stairs: a door for each flight between levels, and a fixture for a few steps within one. */
final class StairObjects {

    private StairObjects() {}

    /**
     * The id of a flight's door. The lowest flight has the stairs' own. In the wayfinding style, stairs that
     * are only a point without a name have none, and are just a way up.
     */
    static @Nullable String doorId(StairLink flight, boolean story) {
        Stairs stairs = flight.stairs();
        if (!story
                && stairs.name().isBlank()
                && stairs.flight() == null
                && stairs.text().equals(DoorText.NONE)
                && stairs.access().withIsPrivate(false).equals(StairAccess.ANY)) {
            return null;
        }
        return flight.lowest() ? stairs.id() : stairs.id() + Element.RESERVED + flight.footLevel();
    }

    static StoryDoor door(String id, StairLink flight, Wording wording, Grammar grammar) {
        Stairs stairs = flight.stairs();
        StairAccess access = stairs.access();
        return new StoryDoor(
                id,
                noun(stairs, wording, grammar),
                true,
                stairs.text().description().strip(),
                access.locked() ? Door.State.LOCKED : access.key() == null ? Door.State.OPENING : Door.State.OPEN,
                flight.foot().id(),
                flight.head().id(),
                Direction.UP,
                access.key(),
                switch (access.travel()) {
                    case BOTH -> null;
                    case UP -> flight.head().id();
                    case DOWN -> flight.foot().id();
                },
                access.secret());
    }

    /** The fixtures, by id, for the steps and ramps within a level that the designer has named or described. They are no exits. */
    static Map<String, Thing> steps(Analysis analysis, Wording wording, Grammar grammar) {
        Map<String, Thing> things = new HashMap<>();
        analysis.plan()
                .all(Stairs.class)
                .filter(stairs -> stairs.withinLevel()
                        && !(stairs.name().isBlank() && stairs.text().equals(DoorText.NONE)))
                .forEach(stairs -> analysis.areaAt(stairs.level(), stairs.firstStep())
                        .or(() -> analysis.areaAt(stairs.level(), stairs.lastStep()))
                        .ifPresent(home -> things.put(
                                stairs.id(),
                                Thing.fixture(
                                        stairs.id(),
                                        noun(stairs, wording, grammar),
                                        stairs.text().description().strip(),
                                        home.id()))));
        return things;
    }

    private static Noun noun(Stairs stairs, Wording wording, Grammar grammar) {
        List<String> words = new ArrayList<>(grammar.wordsForKind(Keyword.of(stairs.type())));
        if (stairs.isSpiral()) {
            words.addAll(grammar.wordsForKind("spiral"));
        }
        stairs.text().aliases().forEach(alias -> words.addAll(Grammar.words(alias)));
        return Noun.of(stairs.label(), words, wording, grammar);
    }
}
