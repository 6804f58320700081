package dev.enfilade.survey;

import static java.util.Objects.requireNonNull;

import dev.enfilade.formats.FileException;
import dev.enfilade.formats.Limits;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.plan.Door;
import dev.enfilade.plan.Georeference;
import dev.enfilade.plan.Landmark;
import dev.enfilade.plan.Placed;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Problem;
import dev.enfilade.plan.Provenance;
import dev.enfilade.plan.Room;
import dev.enfilade.repair.Building;
import dev.enfilade.repair.DoorFitting;
import dev.enfilade.repair.Floor;
import dev.enfilade.repair.Terrain;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Makes a plan of a survey, whichever reader made that. Nested rooms are cut out and doors are attached by {@link Building},
 * as for any plan; the steps here work on what that gives.
 */
public final class CleanUp {
    private final Survey survey;

    private CleanUp(Survey survey) {
        this.survey = survey;
    }

    public static Imported of(Survey survey) throws FileException {
        CleanUp cleanUp = new CleanUp(survey);
        if (!survey.isOwn()) {
            Slivers.close(survey);
            if (survey.elements.values().stream()
                    .allMatch(element -> element instanceof Door || element instanceof Landmark)) {
                throw cleanUp.noRooms();
            }
            Surrounds.trim(survey);
            Names.give(survey);
        }
        if (cleanUp.hasLooseEnds()) {
            cleanUp.connect();
        }
        return cleanUp.result();
    }

    private FileException noRooms() {
        String left = survey.report().problems().stream()
                .filter(problem -> problem.severity() == Problem.Severity.WARNING)
                .findFirst()
                .map(problem -> ". " + problem.message().replaceFirst("\\.$", ""))
                .orElse(
                        ". If they are in another file, open the files together; if on a layer that was not recognised, say which");
        return new NoRoomsException(survey, left);
    }

    /** A tidy file needs none of the steps that must first repair its rooms, which takes about as long as reading them. */
    private boolean hasLooseEnds() {
        List<Door> doors = survey.all(Door.class);
        BoxIndex<Door> index = new BoxIndex<>(doors, Door::box);
        return !survey.shafts.isEmpty()
                || !survey.joins.isEmpty()
                || !survey.restrictions.isEmpty()
                || !survey.doorFacts.isEmpty()
                || !survey.entrances.isEmpty()
                || !survey.openBorders.isEmpty()
                || survey.choices().doors() == ImportChoices.Inference.ON
                || (!survey.isOwn()
                        && (!survey.tentative.isEmpty()
                                || 3 * doors.size() < 2 * survey.uses.size()
                                || survey.uses.values().stream().anyMatch(use -> !use.equals(Survey.Use.of(Role.ROOM)))
                                || doors.stream()
                                        .anyMatch(door -> index.near(door.box().grown(Room.SHARED_WALL)).stream()
                                                .anyMatch(other -> other.level() == door.level()
                                                        && !other.id().equals(door.id())))));
    }

    private void connect() {
        Plan plan = Plan.EMPTY.withAll(survey.elements.values());
        Building building = Building.EMPTY.update(plan.changesSince(Plan.EMPTY), survey.work());
        Terrain terrain = building.terrain();
        if (!survey.isOwn()) {
            dropIdleDoors(building);
            survey.all(Landmark.class).stream()
                    .filter(thing -> survey.useMarks.containsKey(thing.id()))
                    .forEach(thing -> terrain.floorAt(thing.level(), thing.at(), 0)
                            .map(Floor::room)
                            .filter(room -> room.use().isEmpty())
                            .ifPresent(room -> survey.setUse(room.id(), survey.useMarks.getOrDefault(thing.id(), ""))));
            survey.all(Landmark.class).stream()
                    .filter(thing -> survey.tentative.contains(thing.id())
                            && terrain.floorAt(thing.level(), thing.at(), Terrain.IN_THE_WALL)
                                    .isEmpty())
                    .forEach(thing -> {
                        survey.remove(thing.id());
                        survey.report().passedOver("things that are in no room", thing.name());
                    });
        }
        Passages passages = new Passages(survey, terrain);
        passages.openBorders();
        survey.openBorders.forEach(passages::open);
        Map<Boolean, List<Survey.Join>> joins = survey.joins.stream()
                .filter(join -> !terrain.floorsOf(join.one()).isEmpty()
                        && !terrain.floorsOf(join.other()).isEmpty())
                .collect(Collectors.partitioningBy(join -> level(join.one()) == level(join.other())));
        requireNonNull(joins.get(true)).forEach(passages::join);
        Shafts shafts = new Shafts(survey, terrain, passages);
        requireNonNull(joins.get(false)).forEach(shafts::join);
        shafts.joinLevels();
        ImportChoices.Inference wanted = survey.choices().doors();
        if (wanted == ImportChoices.Inference.ON
                || (wanted == ImportChoices.Inference.AUTO && !survey.isOwn() && passages.lacksDoors())) {
            passages.inferDoors();
        }
        Entrances.add(survey, terrain, passages);
        dropUpperAir(passages);
        DoorRules.apply(survey, passages.crossings());
    }

    private int level(String room) {
        return requireNonNull(survey.elements.get(room)).level();
    }

    private void dropIdleDoors(Building building) {
        Set<List<Object>> stray = new HashSet<>();
        building.problems().forEach(problem -> {
            String name = Optional.ofNullable(survey.elements.get(problem.element()))
                    .map(Placed::name)
                    .orElse("");
            boolean strayTwice = problem.code().equals(DoorFitting.ON_NO_WALL)
                    && survey.elements.get(problem.element()) instanceof Door door
                    && !stray.add(List.of(
                            door.level(),
                            Math.round(10 * door.at().x()),
                            Math.round(10 * door.at().y())));
            if (problem.code().equals(DoorFitting.REPEATED) || strayTwice) {
                survey.remove(problem.element());
                survey.report().passedOver("doors that repeat another", name);
            } else if (problem.code().equals(DoorFitting.ON_NO_WALL) && survey.tentative.contains(problem.element())) {
                survey.remove(problem.element());
                survey.report().passedOver("doors, or copies of them, that are in no room's wall", name);
            }
        });
    }

    /** A hall two storeys high has no floor on the upper one, which shows in its having no door there. */
    private void dropUpperAir(Passages passages) {
        survey.all(Room.class).stream()
                .filter(room -> !survey.use(room.id()).stack().isEmpty()
                        && !survey.use(room.id()).role().isShaft())
                .collect(Collectors.groupingBy(
                        room -> survey.use(room.id()).stack(), LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(copies -> copies.stream().anyMatch(room -> passages.isEntered(room.id())))
                .flatMap(List::stream)
                .filter(room -> !passages.isEntered(room.id()) && !passages.isServed(room.id()))
                .forEach(room -> {
                    survey.remove(room.id());
                    survey.report()
                            .passedOver(
                                    "the levels of a tall room on which it has no door",
                                    room.name() + " on level " + room.level());
                });
    }

    private Imported result() throws FileException {
        Plan plan = survey.settings()
                .withAll(survey.elements.values())
                .withProvenance(Provenance.of(survey.foreign, survey.inferred));
        if (!survey.isOwn()) {
            Set<Integer> used = plan.all(Placed.class).map(Placed::level).collect(Collectors.toSet());
            plan.levels().stream()
                    .filter(level -> !used.contains(level.number())
                            && !Plan.EMPTY.levels().contains(level))
                    .forEach(level -> survey.report().passedOver("levels with nothing on them", level.name()));
            plan = plan.withLevels(plan.levels().stream()
                    .filter(level -> used.contains(level.number()) || used.isEmpty())
                    .toList());
        }
        Limits.LEVELS.check(plan.levels().size(), survey.file());
        if (survey.hasIdleChoice()) {
            survey.report()
                    .warn(
                            "choice-unused",
                            "This file says what its numbers are, so the units or the system that you gave were not used.");
        }
        Georeference.Origin origin = survey.choices().origin();
        survey.choices().roles().keySet().stream()
                .filter(layer -> survey.layers.keySet().stream().noneMatch(layer::equalsIgnoreCase))
                .sorted()
                .forEach(layer -> survey.report()
                        .warn("layer-unknown", "There is no layer “" + layer + "”. `enfilade layers` lists them."));
        Stream.of(survey.choices().nameProperty(), survey.choices().levelProperty())
                .filter(name -> !name.isEmpty() && survey.properties.stream().noneMatch(name::equalsIgnoreCase))
                .forEach(name ->
                        survey.report().warn("property-unknown", "No feature has the property “" + name + "”."));
        return new Imported(
                origin == null ? plan : plan.placedAt(origin),
                survey.report().problems(),
                survey.format(),
                List.copyOf(survey.layers.values()),
                List.copyOf(survey.properties),
                survey.reading());
    }
}
