package dev.enfilade.formats.inform;

import dev.enfilade.plan.Condition;
import dev.enfilade.plan.Direction;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Level;
import dev.enfilade.play.Solver;
import dev.enfilade.story.Gate;
import dev.enfilade.story.Mission;
import dev.enfilade.story.Noun;
import dev.enfilade.story.Place;
import dev.enfilade.story.Resource;
import dev.enfilade.story.Story;
import dev.enfilade.story.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints a story as one {@code story.ni}: the concepts, the building, the quest, and the rules of play. */
public final class InformWriter {
    /** Exporting again keeps all from this line on. */
    public static final String MARK = "Volume 5 - Your own story";

    private static final int LONGEST_TEST = 100;
    private static final String BARRED = "no-passage\t--";

    private final Story story;
    private final Mission mission;
    private final SourceNames names = new SourceNames();
    private final StringBuilder out = new StringBuilder();
    private final List<Place> places;
    private final Set<String> zones = new HashSet<>();
    private final Set<String> described = new HashSet<>();
    private final Set<String> hosts = new HashSet<>();
    private final Map<String, Integer> thingOrder = new HashMap<>();

    private InformWriter(Story story, Mission mission) {
        this.story = story;
        this.mission = mission;
        story.places().values().stream()
                .filter(place -> place.location().room() != null)
                .forEach(place -> hosts.add(place.roomId()));
        story.things().keySet().stream()
                .sorted(Story.ID_ORDER)
                .forEach(id -> thingOrder.put(id, thingOrder.size() + 1));
        this.places = story.places().values().stream()
                .sorted(Comparator.comparingInt(Place::level)
                        .thenComparing(Place::isOutside)
                        .thenComparing(Place::roomId, Story.ID_ORDER)
                        .thenComparing(Place::id, Story.ID_ORDER))
                .toList();
    }

    public static String write(Story story, Mission mission) {
        return new InformWriter(story, mission).source();
    }

    private String source() {
        InformMessages messages = new InformMessages(story.wording());
        paragraph(InformText.title(story.title())
                + (story.imprint().author().isBlank()
                        ? ""
                        : " by " + InformText.title(story.imprint().author())));
        paragraph(messages.fill(Resource.text("inform/concepts.ni")).strip());
        paragraph("Volume 2 - The building");
        for (Level level : story.levels()) {
            writeLevel(level);
        }
        writeConnections();
        writeCrossings();
        writeViews();
        writeQuest();
        paragraph(messages.fill(Resource.text("inform/rules.ni")).strip());
        paragraph(InformGrammar.of(story).strip());
        paragraph(MARK);
        return out.append(
                        "[Write on from here: exporting again keeps all from the heading above. Each room is a region, so a rule can begin \"After going to ")
                .append(anyRoom())
                .append("\".]\n")
                .toString();
    }

    private String anyRoom() {
        return names.of("room", story.place(mission.start()).roomId());
    }

    private void writeLevel(Level level) {
        String floor = names.give("floor", String.valueOf(level.number()), level.name());
        paragraph("Book - " + InformText.plain(level.name(), " ", "Level"));
        paragraph(floor + " is a floor. The printed name of " + floor + " is " + InformText.quoted(level.name()) + ".");
        Map<String, List<Place>> rooms = places.stream()
                .filter(place -> place.level() == level.number())
                .collect(Collectors.groupingBy(Place::roomId, LinkedHashMap::new, Collectors.toList()));
        rooms.forEach((id, areas) -> {
            Place first = areas.get(0);
            paragraph("Chapter - " + InformText.plain(first.roomName(), " ", "Unnamed"));
            String region = floor;
            if (!first.isOutside()) {
                region = names.give("room", id, first.roomName());
                paragraph(region + (first.location().outdoors() ? " is an outdoor space" : " is an indoor room")
                        + ". It is in " + floor + ". The printed name of " + region + " is "
                        + InformText.quoted(first.roomName()) + "."
                        + property("spoken name", region, story.grammar().spoken(first.roomName())));
            }
            for (Place area : areas) {
                writeArea(area, region);
            }
        });
    }

    private void writeArea(Place place, String region) {
        String zone = zone(place);
        String name = names.give("area", place.id(), place.heading());
        paragraph(name + " is an area. It is in " + region + "." + property("printed name", name, place.heading())
                + property("destination", name, place.destination())
                + (zone.isEmpty() ? "" : "\nThe territory of " + name + " is " + zone + ".")
                + (place.description().isEmpty()
                        ? ""
                        : "\nThe description of " + name + " is \"[description of " + zone + "][line break]\".")
                + (place.space().equals(story.wording().say("space.room"))
                        ? ""
                        : property("space-word", name, place.space())));
        place.things().forEach(id -> writeThing(story.thing(id)));
    }

    /** The name of a place's location. A room that is only a name, and all of one piece, needs none. */
    private String zone(Place place) {
        Place.Within location = place.location();
        boolean bare = location.room() == null
                && !location.outdoors()
                && location.firstEntry().isEmpty()
                && place.description().isEmpty()
                && !hosts.contains(location.id());
        if (place.isOutside() || bare) {
            return "";
        }
        String name = zone(location);
        if (described.add(location.id()) && !place.description().isEmpty()) {
            paragraph(property("description", name, place.description()).strip());
        }
        return name;
    }

    /** Declares a zone when it is first met. */
    private String zone(Place.Within location) {
        if (zones.add(location.id())) {
            String room = Optional.ofNullable(location.room()).map(this::zone).orElse("");
            String name = names.give("zone", location.id(), location.name());
            paragraph(name + " is a zone." + (room.isEmpty() ? "" : " The host of " + name + " is " + room + ".")
                    + property("printed name", name, location.name())
                    + property("first-entry text", name, location.firstEntry()));
        }
        return names.of("zone", location.id());
    }

    private void writeThing(Thing thing) {
        String name = names.give("thing", thing.id(), thing.noun().name());
        String home = thing.home();
        String kind = thing.isSign()
                ? "sign"
                : thing.type() == Landmark.Type.WEARABLE
                        ? "wearable landmark"
                        : thing.type().canBeCarried() ? "landmark" : "fixture";
        String where = home == null
                ? "."
                : " in " + names.of("area", home) + ". The home of " + name + " is " + names.of("area", home) + ".";
        paragraph(name + " is a " + kind + where + " The telling order of " + name + " is " + thingOrder.get(thing.id())
                + "." + naming(name, thing.noun(), true)
                + property(thing.isSign() ? "inscription" : "description", name, thing.text()));
    }

    private void writeConnections() {
        List<Thing> homeless = story.things().values().stream()
                .filter(thing -> thing.home() == null)
                .sorted(Comparator.comparing(Thing::id, Story.ID_ORDER))
                .toList();
        if (!homeless.isEmpty()) {
            paragraph("Book - Landmarks out of doors");
            homeless.forEach(this::writeThing);
        }
        paragraph("Book - Open links");
        for (Place place : places) {
            for (Place.Exit exit : place.exits()) {
                if (exit.gate() == null && Story.ID_ORDER.compare(place.id(), exit.to()) < 0) {
                    paragraph(names.of("area", exit.to()) + " is "
                            + (exit.direction().isCompass()
                                    ? exit.direction().word() + " of "
                                    : exit.direction() == Direction.UP ? "above " : "below ")
                            + names.of("area", place.id()) + ".");
                }
            }
        }
        paragraph("Book - Doors");
        story.gates().values().stream()
                .sorted(Comparator.comparing(Gate::id, Story.ID_ORDER))
                .forEach(this::writeGate);
    }

    private void writeGate(Gate gate) {
        String name = names.give(
                "door",
                gate.id(),
                gate.named()
                        ? gate.noun().name()
                        : story.place(gate.near()).roomName() + " "
                                + story.place(gate.far()).roomName());
        String kind = switch (gate.state()) {
            case OPENING -> "an archway";
            case OPEN -> "an open leaf-door";
            case CLOSED -> "a leaf-door";
            case LOCKED -> "a lockable locked leaf-door";
        };
        paragraph(name + " is " + kind + ". It is " + gate.direction().word() + " of " + names.of("area", gate.near())
                + " and " + gate.direction().opposite().word() + " of " + names.of("area", gate.far()) + "."
                + (gate.named() ? " " + name + " is titled." : "")
                + (gate.shutSide().isEmpty()
                        ? ""
                        : "\nThe shut side of " + name + " is " + names.of("area", gate.shutSide()) + ".")
                + story.needed(new Condition(gate.key(), false))
                        .filter(key -> gate.hasLeaf())
                        .map(key -> "\n" + name + " is lockable. The matching key of " + name + " is "
                                + names.of("thing", key.id()) + ".")
                        .orElse("")
                + naming(name, gate.noun(), gate.named()));
    }

    private String naming(String name, Noun noun, boolean printed) {
        List<String> words =
                noun.words().stream().filter(story.grammar()::canName).toList();
        String printing = property("printed name", name, noun.name())
                + property("indefinite article", name, noun.article())
                + (noun.plural() ? " " + name + " is plural-named." : "");
        return (printed ? printing : "") + "\n" + InformGrammar.understand(words, name);
    }

    private void writeCrossings() {
        paragraph("Book - Borders, delimiters and stairs");
        out.append(
                "Table of Crossings\nbrink (an object)\theading (an object)\tcrossed (a text)\tdemand (a crossing-term)\tneeded (an object)\n");
        for (Place place : places) {
            for (Place.Exit exit : place.exits()) {
                Optional.ofNullable(exit.crossing())
                        .ifPresent(
                                crossing -> writeCrossing(place, exit.direction(), crossing.name(), terms(crossing)));
            }
            place.barriers().forEach(barrier -> writeCrossing(place, barrier.direction(), barrier.name(), BARRED));
        }
        paragraph("with 1 blank row");
    }

    private String terms(Place.Crossing crossing) {
        Condition condition = crossing.condition();
        return condition == null
                ? "free-passage\t--"
                : story.needed(condition)
                        .map(thing -> (condition.worn() ? "wearing-required\t" : "carrying-required\t")
                                + names.of("thing", thing.id()))
                        .orElse(BARRED);
    }

    private void writeCrossing(Place place, Direction direction, String name, String terms) {
        out.append(names.of("area", place.id()) + "\t" + direction.word() + "\t" + InformText.quoted(name) + "\t"
                + terms + "\n");
    }

    private void writeViews() {
        paragraph("Book - What can be seen from afar");
        out.append("Table of Views\nviewpoint (an object)\tsight (an object)\tbearing (an object)\n");
        for (Place place : places) {
            place.views()
                    .forEach(view -> out.append(names.of("area", place.id()) + "\t" + names.of("thing", view.thing())
                            + "\t" + view.direction().word() + "\n"));
        }
        paragraph("with 1 blank row");
    }

    private void writeQuest() {
        Mission.Goal goal = mission.goal();
        paragraph("Volume 3 - The quest");
        paragraph("The player is in " + names.of("area", mission.start()) + ". The facing is "
                + mission.facing().word() + ". The time limit is " + mission.turnLimit() + ".");
        if (!mission.briefing().isEmpty()) {
            paragraph("To say briefing: say \"" + InformText.escaped(mission.briefing()) + " \".");
        } else {
            paragraph("To say briefing: do nothing.");
        }
        String opening = story.imprint().opening().strip();
        paragraph("To say prologue: "
                + (opening.isEmpty()
                        ? "do nothing."
                        : "say \"" + InformText.escaped(opening) + "[paragraph break]\"."));
        if (goal != null) {
            Solver.solve(story, mission).found().ifPresent(this::writeTests);
            paragraph("The goal is "
                    + names.of(
                            switch (goal.extent()) {
                                case ROOM -> "room";
                                case LOCATION -> "zone";
                                case PLACE -> "area";
                            },
                            goal.id())
                    + ".");
        }
    }

    /** The walkthrough, in parts, since the length of one test is limited. */
    private void writeTests(List<String> commands) {
        List<String> parts = new ArrayList<>();
        for (int start = 0; start < commands.size(); start += LONGEST_TEST) {
            parts.add(String.join(" / ", commands.subList(start, Math.min(commands.size(), start + LONGEST_TEST)))
                    .replace("'", "[']"));
        }
        if (parts.size() > 1) {
            IntStream.range(0, parts.size())
                    .forEach(i -> paragraph("Test part" + (i + 1) + " with \"" + parts.get(i) + "\"."));
        }
        paragraph("Test me with \""
                + (parts.size() == 1
                        ? parts.get(0)
                        : IntStream.rangeClosed(1, parts.size())
                                .mapToObj(i -> "test part" + i)
                                .collect(Collectors.joining(" / ")))
                + "\".");
    }

    private static String property(String property, String owner, String text) {
        return text.isEmpty() ? "" : "\nThe " + property + " of " + owner + " is " + InformText.quoted(text) + ".";
    }

    private void paragraph(String text) {
        out.append(text).append("\n\n");
    }
}
