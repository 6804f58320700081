package dev.enfilade.game.narration;

import dev.enfilade.game.language.Grammar;
import dev.enfilade.game.language.Noun;
import dev.enfilade.game.language.Wording;
import dev.enfilade.game.story.StoryDoor;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.parts.DoorSwing;
import dev.enfilade.space.areas.DoorLink;
import dev.enfilade.space.areas.Link;
import dev.enfilade.text.Keyword;
import java.util.ArrayList;
import java.util.List;

/** Makes the game's object for a door. */
final class DoorObjects {
    private DoorObjects() {}

    /**
     * The door of a link.
     *
     * @param rooms the words that it answers to for the rooms that it joins
     */
    static StoryDoor of(DoorLink doorLink, List<String> rooms, Wording wording, Grammar grammar) {
        Link link = doorLink.link();
        Door door = doorLink.doorway().door();
        List<String> words = new ArrayList<>(grammar.doorWords(door.hasLeaf()));
        words.addAll(rooms);
        door.doorText().aliases().forEach(alias -> words.addAll(Grammar.words(alias)));
        Point outward = doorLink.doorway().near().outward();
        String name = door.name();
        DoorSwing swing = door.swing();
        if (door.hasLeaf() && swing != null && swing.hinge() == DoorSwing.Hinge.GARAGE) {
            words.addAll(grammar.wordsForKind(Keyword.of(swing.hinge())));
            name = name.isBlank() ? wording.say("name.door.garage") : name;
        }
        boolean named = !name.isBlank();
        return new StoryDoor(
                door.id(),
                named ? Noun.of(name, words, wording, grammar) : Noun.plain(words, wording),
                named,
                door.doorText().description().strip(),
                door.state(),
                link.from(),
                link.to(),
                link.direction(),
                door.access().key(),
                !door.access().allows(outward)
                        ? link.from()
                        : door.access().allows(outward.times(-1)) ? null : link.to(),
                door.access().secret());
    }
}
