package dev.enfilade.formats;

import dev.enfilade.formats.PlanFacts.Fact;
import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.io.AtomicFile;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.spi.Export;
import dev.enfilade.formats.spi.ExportFormat;
import dev.enfilade.geometry.BoxIndex;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Element;
import dev.enfilade.plan.PlacedElement;
import dev.enfilade.plan.Plan;
import dev.enfilade.plan.Room;
import dev.enfilade.text.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * Finds what a format leaves out of a plan by writing it, reading it back and comparing the two. Of a large plan it
 * tries only some examples of everything that is said, with the rooms that they stand in.
 */
final class Omissions {
    private static final int EXAMPLES = 40;

    /** An element within this many metres of a room may belong to it. */
    private static final double REACH = 1.5;

    /** Files round their numbers. */
    private static final double TOLERANCE = 0.02;

    private static final Map<String, String> WORDS = Resources.properties("text/omissions.properties");

    private Omissions() {}

    /** In a designer's words. */
    static List<String> of(ExportFormat format, Plan plan) throws FileException {
        Plan sample = sample(plan);
        return between(sample, readBack(format, sample));
    }

    private static Plan sample(Plan plan) {
        BoxIndex<Room> rooms = new BoxIndex<>(plan.all(Room.class).toList(), Room::box);
        Map<String, Integer> seen = new HashMap<>();
        Set<String> kept = new HashSet<>();
        for (Element element : plan.all(Element.class).toList()) {
            // A format may keep a thing only if it is in a room.
            String where =
                    element instanceof PlacedElement placed && !(placed instanceof Room) && isOutdoors(placed, rooms)
                            ? "outdoors "
                            : "";
            boolean wanted = false;
            for (Fact fact : PlanFacts.of(element, plan)) {
                wanted |= seen.merge(where + fact.path(), 1, Integer::sum) <= EXAMPLES;
            }
            if (wanted) {
                Stream.concat(Stream.of(element), element.references().stream().flatMap(id -> plan.find(id).stream()))
                        .flatMap(each -> Stream.concat(Stream.of(each), roomsAround(each, rooms)))
                        .forEach(each -> kept.add(each.id()));
            }
        }
        return plan.without(plan.all(Element.class)
                .map(Element::id)
                .filter(id -> !kept.contains(id))
                .toList());
    }

    private static boolean isOutdoors(PlacedElement element, BoxIndex<Room> rooms) {
        return rooms.near(element.box()).stream().noneMatch(room -> element.isOn(room.level()));
    }

    private static Stream<Room> roomsAround(Element element, BoxIndex<Room> rooms) {
        return element instanceof PlacedElement placed && !(placed instanceof Room)
                ? rooms.near(placed.box().grown(REACH)).stream().filter(room -> placed.isOn(room.level()))
                : Stream.empty();
    }

    private static Plan readBack(ExportFormat format, Plan plan) throws FileException {
        try {
            Path folder = Files.createTempDirectory("enfilade-export");
            try {
                Path file = folder.resolve("export" + format.extension());
                AtomicFile.replace(file, format.bytes(Export.of(plan)));
                return PlanReader.read(
                                List.of(file),
                                ImportChoices.USUAL.withDoors(ImportChoices.Inference.OFF),
                                Work.TO_THE_END)
                        .plan();
            } finally {
                FileUtils.deleteQuietly(folder.toFile());
            }
        } catch (IOException e) {
            throw FileException.of(FileUtils.getTempDirectory().toPath(), "written", e);
        }
    }

    /** What one plan says and another does not. */
    static List<String> between(Plan plan, Plan back) {
        Map<String, List<Object>> said = facts(plan);
        Map<String, List<Object>> kept = facts(back);
        List<String> lost = new ArrayList<>();
        said.forEach((path, values) -> {
            String kind = path.replaceFirst("(?s)\\..*", "");
            int left = kept.getOrDefault(kind, List.of()).size();
            int gone = Math.max(0, said.getOrDefault(kind, List.of()).size() - left);
            int missing = missing(values, kept.getOrDefault(path, List.of()));
            if (path.equals(kind) && gone > 0) {
                lost.add((left > 0 ? "some " : "") + words(path));
            } else if (missing > gone
                    && (gone == 0 || left > 0)
                    && !(path.equals("plan.north") && back.georeference() != null)) {
                // What went with a whole element is not told again, and on Earth north needs no telling.
                lost.add(words(path));
            }
        });
        return lost.stream().distinct().toList();
    }

    private static Map<String, List<Object>> facts(Plan plan) {
        List<Fact> usual = PlanFacts.ofSettings(Plan.EMPTY);
        return Stream.concat(
                        plan.all(Element.class).flatMap(element -> PlanFacts.of(element, plan).stream()),
                        PlanFacts.ofSettings(plan).stream().filter(fact -> !usual.contains(fact)))
                .collect(Collectors.groupingBy(
                        Fact::path, LinkedHashMap::new, Collectors.mapping(Fact::value, Collectors.toList())));
    }

    /** How many of some values have no twin among others. */
    private static int missing(List<Object> values, List<Object> others) {
        Map<Object, Integer> free = new HashMap<>();
        others.forEach(other -> free.merge(other, 1, Integer::sum));
        int missing = 0;
        for (Object value : values) {
            Object twin = value instanceof Double number && free.getOrDefault(value, 0) <= 0
                    ? free.entrySet().stream()
                            .filter(entry -> entry.getValue() > 0
                                    && entry.getKey() instanceof Double other
                                    && Math.abs(other - number) <= TOLERANCE)
                            .map(Map.Entry::getKey)
                            .findFirst()
                            .orElse(value)
                    : value;
            missing += free.merge(twin, -1, Integer::sum) < 0 ? 1 : 0;
        }
        return missing;
    }

    /** The words for the longest start of a path that has some; else the names of its own components. */
    static String words(String path) {
        String kind = path.replaceFirst("(?s)\\..*", "");
        for (String start = path; start.contains("."); start = start.substring(0, start.lastIndexOf('.'))) {
            String words = WORDS.getOrDefault(start, WORDS.get("any" + start.substring(kind.length())));
            if (words != null) {
                return words.replace("{kind}", WORDS.getOrDefault(kind, kind));
            }
        }
        String owner = WORDS.getOrDefault(kind, kind);
        String own = path.substring(kind.length())
                .replaceAll("[.-]|(?=[A-Z])", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
        return own.isEmpty() ? owner : "“" + own + "” on " + owner;
    }
}
