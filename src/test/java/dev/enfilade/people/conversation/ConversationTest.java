package dev.enfilade.people.conversation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.enfilade.Plans;
import dev.enfilade.furnishing.catalogue.Catalogue;
import dev.enfilade.furnishing.catalogue.LayoutPlan;
import dev.enfilade.furnishing.layout.Furnished;
import dev.enfilade.incremental.Work;
import dev.enfilade.people.knowledge.KnowledgeBase;
import dev.enfilade.people.knowledge.RoomUse;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.Keyword;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConversationTest {
    private static final Analysis ROOM = Analysis.of(Plans.of(
            Plans.room("r1", "Room 1", 0, 0, 14, 10),
            Plans.room("r2", "Study", 14, 0, 19, 5),
            Plans.door("d1", 14, 1),
            Furnished.piece("l1", "sofa", 3, 0.55, 0),
            Furnished.piece("l2", "desk", 6, 0.45, 0),
            Furnished.piece("l3", "desk", 8, 0.45, 0),
            Furnished.piece("l4", "chair", 6, 1.1, 180),
            Furnished.piece("l5", "chair", 8, 1.1, 180),
            Furnished.piece("l6", "chair", 6, 5, 0),
            Furnished.piece("l7", "chair", 7, 5, 0),
            Furnished.piece("l8", "plant", 0.4, 0.4, 0),
            Furnished.piece("l9", "bookcase", 10, 0.25, 0)));

    private static Conversation.Reply say(String sentence) {
        return Conversation.reply(sentence, List.of("r1"), ROOM, KnowledgeBase.starter(), Work.TO_THE_END);
    }

    /** What a sentence did to the plan, in the words of the table of phrasings; empty if it was refused. */
    private static String effect(String sentence) {
        Plan plan;
        try {
            plan = say(sentence).plan();
        } catch (IllegalArgumentException e) {
            return "";
        }
        Room room = plan.find(Room.class, "r1").orElseThrow();
        List<String> effects = new ArrayList<>();
        String label = KnowledgeBase.starter().labelOf(room, Catalogue.of(plan));
        if (!label.isEmpty()) {
            effects.add("label "
                    + Catalogue.of(plan)
                            .planFor(label)
                            .map(LayoutPlan::name)
                            .orElse(label)
                            .replaceFirst("^store$", "storeroom"));
        }
        RoomUse.said(room)
                .forEach(
                        (activity, afforded) -> effects.add((afforded ? "afford " : "forbid ") + Keyword.of(activity)));
        plan.changesSince(ROOM.plan()).stream()
                .filter(change -> change.sides(Landmark.class).findAny().isPresent())
                .collect(Collectors.groupingBy(
                        change -> (change.after() == null ? "remove %d " : "add %d ")
                                + change.sides(Landmark.class)
                                        .findAny()
                                        .orElseThrow()
                                        .name(),
                        TreeMap::new,
                        Collectors.counting()))
                .forEach((what, count) -> effects.add(what.formatted(count)));
        return effects.isEmpty() ? "nothing" : String.join("; ", effects);
    }

    /** The phrasings are model-written, by a writer who had not seen the patterns, and the patterns have not been fitted to them. */
    @Test
    void mostUnseenPhrasingsDoWhatTheySayAndNoneDoesAnythingElse() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("src", "test", "resources", "phrasings.tsv"));
        int understood = 0;
        for (String line : lines) {
            String effect = effect(line.substring(0, line.indexOf('\t')));
            assertThat(effect).as(line).isIn("", line.substring(line.indexOf('\t') + 1));
            understood += effect.isEmpty() ? 0 : 1;
        }
        assertThat(lines).hasSize(50);
        assertThat(understood).isGreaterThanOrEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            This room is an office room          | label office
            this room can be used for eating     | afford eat
            Nobody talks in here                 | forbid talk
            add three desks and a couch          | add 3 desk; add 1 sofa
            remove the sofa                      | remove 1 sofa
            remove the chairs                    | remove 4 chair
            swap the plant for two armchairs     | add 2 armchair; remove 1 plant
            add another two filing cabinets      | add 2 filing cabinet
            make it a library, then add a bench  | label library; add 1 bench
            The plant is dead, so bin it         | remove 1 plant
            add a desk, but only by the window   |
            if it is too full, remove the sofa   |
            We'll be holding meetings here       | afford meet
            The client wants this to be a lounge | label living room
            remove the second chair              |
            remove both desks                    | remove 2 desk
            remove both chairs                   |
            remove the big chairs                |
            clear the room, the sofa is fine     |
            this room is not just for eating     |
            rename it to Den and add a unicorn   |
            don't remove the sofa                |
            this is not an office                |
            is this an office?                   |
            add a desk by the window             |
            add -2 desks                         |
            add 0 desks                          |
            add desks                            |
            add a unicorn                        |
            remove the chair                     |
            remove all chairs except one         |
            remove five chairs                   |
            remove half of the chairs            |
            move the sofa                        |
            this room is too small               |
            this room has two desks              |
            """)
    void aSentenceDoesWhatItSaysOrNothing(String sentence, String expected) {
        assertThat(effect(sentence)).isEqualTo(expected == null ? "" : expected);
    }

    @Test
    void whatIsNotUnderstoodIsSaidWithAnExample() {
        assertThatThrownBy(() -> say("make it pop"))
                .hasMessageContaining("not understood")
                .hasMessageContaining("“add three desks”");
    }

    @Test
    void aRoomCanBeNamedInPlaceOfTheSelection() {
        assertThat(say("add a desk to the study").message()).isEqualTo("Added 1 desk to Study.");
        assertThat(say("The study is ugly, so empty it").message()).isEqualTo("Removed 0 pieces from Study.");
        assertThat(say("rename the study to Map Room").message()).isEqualTo("Study is now called Map Room.");
    }

    @Test
    void aLabelWithoutALayoutPlanIsFurnishedFromItsSuggestions() {
        Plan labelled = Conversation.reply(
                        "it is a waiting room", List.of("r2"), ROOM, KnowledgeBase.starter(), Work.TO_THE_END)
                .plan();
        assertThat(Catalogue.of(labelled).planFor("waiting room")).isEmpty();
        Plan furnished = Conversation.reply(
                        "furnish it", List.of("r2"), Analysis.of(labelled), KnowledgeBase.starter(), Work.TO_THE_END)
                .plan();
        assertThat(furnished.find(Room.class, "r2").orElseThrow().use()).isEqualTo("waiting room");
        assertThat(Furnished.classes(furnished)).contains("side-chair", "water-cooler");
    }

    private static Room after(String sentence, String name) {
        Room room = Plans.room("r1", name, 0, 0, 8, 8);
        try {
            return Conversation.reply(
                            sentence,
                            List.of("r1"),
                            Analysis.of(Plans.of(room)),
                            KnowledgeBase.starter(),
                            Work.TO_THE_END)
                    .plan()
                    .find(Room.class, "r1")
                    .orElseThrow();
        } catch (IllegalArgumentException e) {
            return room;
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "this room is dark",
                "the library is dark",
                "it's dark",
                "make it dark",
                "make this room darker",
                "this room should be dark",
                "it is square",
                "this room is light",
                "it is cold",
                "this is private",
                "this room is open",
                "it is quiet",
                "the room is central",
                "this is upstairs",
                "it is outside",
                "rename this room",
                "rename the library",
                "name this room",
                "rename the room please",
                "name it later",
                "name it something better",
                "rename it to something nicer",
                "name this room after the king",
                "rename this desk to Bureau",
                "rename these Chairs to Stools",
                "name that tune",
                "don't rename it to Den",
                "rename it to Den if it is small",
                "rename it to Den or Snug",
                "should I rename it to Den?",
                "is this room called Den?",
                "this room is not called Den",
                "call it quits",
                "call it a day",
                "this is called progress"
            })
    void aRemarkOrAVagueWishChangesNeitherNameNorLabel(String sentence) {
        assertThat(after(sentence, "Library")).isEqualTo(Plans.room("r1", "Library", 0, 0, 8, 8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Library", "Meeting room 1", "Room 101", "101", "The Snug", "Office"})
    void aLabelLeavesAChosenNameAlone(String name) {
        for (String sentence : List.of("this is a kitchen", "kitchen", "turn it into a kitchen", "call it a kitchen")) {
            assertThat(after(sentence, name)).extracting(Room::name, Room::use).containsExactly(name, "kitchen");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        Room 1  | this is a kitchen                   | Kitchen
        Library | rename it to Dark                   | Dark
        Library | rename it to Den, please            | Den
        Library | could you rename this room Map Room | Map Room
        Library | name it study                       | study
        Library | call it the Long Gallery            | Long Gallery
        Library | call this room "after hours"        | after hours
        Library | the library is called Snug.         | Snug
        Library | change its name to Dr. West's room  | Dr. West's room
        """)
    void aRoomIsRenamedIfAskedOrIfItHasNoNameYet(String name, String sentence, String expected) {
        assertThat(after(sentence, name).name()).isEqualTo(expected);
    }

    @Test
    void aRefusalNamesTheWordThatIsNoFurniture() {
        assertThatThrownBy(() -> say("swap the sofa for a unicorn"))
                .hasMessageStartingWith("no furniture is called “unicorn”");
    }

    @Test
    void aTableThatComesWithChairsIsOneToSitAt() {
        Analysis lobby = Analysis.of(Plans.of(Plans.room("r1", "Lobby", 0, 0, 8, 8), Plans.door("d1", 0, 1)));
        assertThat(Conversation.reply(
                                "add a table and six chairs",
                                List.of("r1"),
                                lobby,
                                KnowledgeBase.starter(),
                                Work.TO_THE_END)
                        .plan()
                        .all(Landmark.class))
                .anyMatch(piece -> piece.furniture().className().equals("dining-table"));
    }

    @Test
    void aReplyIsAboutTheRoomThatWasNamed() {
        assertThat(say("the study is a walk-in closet").rooms()).containsExactly("r2");
        assertThat(effect("this is a utility room")).isEqualTo("label utility room");
    }
}
