package dev.enfilade.editor.inspector;

import dev.enfilade.formats.inform.SourceNames;
import dev.enfilade.geometry.Point;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.parts.DoorText;
import dev.enfilade.plan.parts.LandmarkTraits;
import dev.enfilade.plan.settings.NarrationSettings;
import dev.enfilade.plan.settings.StoryMetadata;
import dev.enfilade.space.analysis.Analysis;
import dev.enfilade.text.RefusalException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inspector's lines that affect only the game, such as keys, aliases and containers. */
final class StoryFields {
    private static final Map<String, LandmarkTraits.Holds> HOLDS = new LinkedHashMap<>();

    static {
        HOLDS.put("Nothing", LandmarkTraits.Holds.NOTHING);
        HOLDS.put("Things on it", LandmarkTraits.Holds.SURFACE);
        HOLDS.put("Things in it, with no lid", LandmarkTraits.Holds.LIDLESS);
        HOLDS.put("Things in it, open", LandmarkTraits.Holds.OPEN);
        HOLDS.put("Things in it, closed", LandmarkTraits.Holds.CLOSED);
        HOLDS.put("Things in it, locked", LandmarkTraits.Holds.LOCKED);
    }

    private StoryFields() {}

    static List<Field> of(Plan plan) {
        StoryMetadata metadata = plan.metadata();
        NarrationSettings narrationSettings = plan.narrationSettings();
        List<Field> fields = new ArrayList<>(List.of(
                Field.setting(
                        "Author",
                        "Who wrote the story",
                        metadata.author(),
                        (before, text) -> before.withMetadata(before.metadata().withAuthor(text.strip()))),
                new Field(
                        "Opening",
                        "Told at the start of every quest",
                        Field.Control.PARAGRAPH,
                        List.of(),
                        metadata.opening(),
                        (before, text) -> before.withMetadata(before.metadata().withOpening(text.strip()))),
                new Field(
                        "Player",
                        "Told to a player who types “examine me”",
                        Field.Control.PARAGRAPH,
                        List.of(),
                        narrationSettings.player(),
                        (before, text) -> before.withNarrationSettings(
                                before.narrationSettings().withPlayer(text.strip()))),
                Field.choice(
                        "Style",
                        "A story keeps rooms whole and reads as prose. Wayfinding tells every exit and the facing, for studies and agents",
                        List.of(NarrationSettings.Style.values()),
                        narrationSettings.style(),
                        (before, style) -> before.withNarrationSettings(
                                before.narrationSettings().withStyle(style)))));
        if (!narrationSettings.isStory()) {
            fields.addAll(wayfinding(narrationSettings));
        }
        fields.add(Field.setting(
                        "IFID",
                        "Made on export",
                        metadata.ifid(),
                        (before, text) -> before.withMetadata(
                                before.metadata().withIfid(text.strip().toUpperCase(Locale.ROOT))))
                .about(Topic.INFORM));
        return fields;
    }

    /** A story always goes by the compass, and always lets the player reach across a room. */
    private static List<Field> wayfinding(NarrationSettings narrationSettings) {
        return List.of(
                Field.choice(
                        "Directions",
                        "Told by the compass (to the north), from the way the player faces (on your left), or both",
                        List.of(NarrationSettings.Bearings.values()),
                        narrationSettings.bearings(),
                        (before, bearings) -> before.withNarrationSettings(
                                before.narrationSettings().withBearings(bearings))),
                new Field(
                        "Walk to things",
                        "The player walks over to a thing in view in the same room before acting on it",
                        Field.Control.SWITCH,
                        List.of(),
                        narrationSettings.walksOver() ? Field.ON : Field.OFF,
                        (before, text) -> before.withNarrationSettings(
                                before.narrationSettings().withWalksOver(text.equals(Field.ON)))));
    }

    static List<Field> of(Landmark landmark, Analysis analysis) {
        LandmarkTraits traits = landmark.traits();
        List<Field> fields = new ArrayList<>();
        if (landmark.type() == Landmark.Type.PERSON) {
            fields.add(Field.paragraph(
                            "Says",
                            "When spoken to, before giving the way to the next goal",
                            traits.speech(),
                            text -> landmark.withTraits(traits.withSpeech(text)))
                    .about(Topic.STORY));
        }
        if (landmark.type().canHold()) {
            String holds =
                    List.copyOf(HOLDS.keySet()).get(List.copyOf(HOLDS.values()).indexOf(traits.holds()));
            fields.add(Field.choice(
                    "Holds",
                    "Makes it a surface or a container",
                    HOLDS,
                    holds,
                    (before, picked) -> before.with(landmark.withTraits(traits.withHolds(picked)))));
        }
        if (landmark.type().canHold()) {
            fields.add(Field.toggle(
                    "Is a seat",
                    "The player can sit on it",
                    traits.seat(),
                    on -> landmark.withTraits(traits.withSeat(on))));
        }
        if (landmark.holds().hasLid()) {
            fields.add(key(traits.key(), analysis, id -> landmark.withTraits(traits.withKey(id.orElse(null)))));
        }
        fields.add(Field.toggle(
                "Hidden",
                "Unseen until the player searches what it is within, or else the area",
                traits.hidden(),
                on -> landmark.withTraits(traits.withHidden(on))));
        if (landmark.type() != Landmark.Type.PERSON) {
            fields.add(within(landmark, analysis));
        }
        fields.add(aliases(traits.aliases(), names -> landmark.withTraits(traits.withAliases(names))));
        return Topic.HANDLING.of(fields);
    }

    /** A thing that is stowed is also moved beside its holder, so that the plan shows where it is. */
    private static Field within(Landmark landmark, Analysis analysis) {
        Plan plan = analysis.plan();
        LandmarkTraits traits = landmark.traits();
        Stream<Landmark> holders = plan.all(Landmark.class)
                .filter(other -> !other.id().equals(landmark.id())
                        && (traits.hidden() || other.holds() != LandmarkTraits.Holds.NOTHING));
        return ChoiceLists.element(
                "Within",
                "The container or surface that it starts in or on. A hidden thing can be under anything",
                ChoiceLists.of("Nothing: on the floor", holders, analysis),
                traits.within(),
                "Something that cannot hold it",
                id -> id.flatMap(chosen -> plan.find(Landmark.class, chosen))
                        .filter(holder -> holder.level() != landmark.level()
                                || holder.at().distance(landmark.at()) > 1)
                        .map(holder -> landmark.placed(landmark.id(), holder.level())
                                .moved(old -> holder.at().plus(new Point(0, -0.4))))
                        .orElse(landmark)
                        .withTraits(traits.withWithin(id.orElse(null))));
    }

    static List<Field> of(Door door) {
        return of(door.doorText(), door::withDoorText);
    }

    /** The description and the other names of a door, a window or stairs. */
    static List<Field> of(DoorText doorText, Function<DoorText, Element> edited) {
        return List.of(
                Field.paragraph(
                                "Description",
                                "Told to a player who examines it",
                                doorText.description(),
                                text -> edited.apply(new DoorText(text, doorText.aliases())))
                        .about(Topic.STORY),
                aliases(doorText.aliases(), names -> edited.apply(new DoorText(doorText.description(), names))));
    }

    static Field key(@Nullable String id, Analysis analysis, Function<Optional<String>, Element> edited) {
        return ChoiceLists.element(
                "Key",
                "A portable landmark that locks and unlocks it",
                ChoiceLists.of(
                        "None",
                        analysis.plan()
                                .all(Landmark.class)
                                .filter(thing -> thing.type().canBeCarried()
                                        && !thing.id()
                                                .equals(edited.apply(Optional.ofNullable(id))
                                                        .id()))
                                .sorted(Comparator.comparing(thing -> thing.furniture() != null)),
                        analysis),
                id,
                "A thing that cannot be had",
                edited);
    }

    private static Field aliases(List<String> aliases, Function<List<String>, Element> edited) {
        return Field.line(
                        "Also called",
                        "Other names, with commas",
                        String.join(", ", aliases),
                        text -> edited.apply(Arrays.stream(text.split(","))
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                                .toList()))
                .about(Topic.STORY);
    }

    /** What Inform source calls a room, an anchor, a door or a landmark. */
    static Field sourceName(Element element, String kind, String inSource) {
        return Field.setting("Source name", "For your Inform rules", inSource, (before, text) -> {
            String stem = text.isBlank() ? "" : SourceNames.stem(text, inSource.endsWith("-zone") ? "zone" : kind);
            if (!text.isBlank() && !text.strip().matches("[A-Za-z0-9][A-Za-z0-9 -]*")) {
                throw new RefusalException("a source name has only plain letters, figures and hyphens");
            }
            before.narrationSettings().sourceNames().forEach((id, name) -> {
                if (!id.equals(element.id())
                        && name.equalsIgnoreCase(stem)
                        && before.find(id).map(Element::kind).equals(Optional.of(element.kind()))) {
                    throw new RefusalException(before.find(id).orElseThrow().label() + " has that source name already");
                }
            });
            return before.withNarrationSettings(before.narrationSettings().withSourceName(element.id(), stem));
        });
    }
}
