package dev.enfilade.formats.sweethome;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.formats.io.Limits;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.plan.Level;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A home's levels as the plan's. Those that are nearly level, such as a house and its raised porch, are one. */
final class HomeLevels {
    /** Nobody stands in a level lower than this many metres. */
    static final double HEADROOM = 1.5;

    /** Floors that are no more than this many metres apart are one level, with steps between them. */
    private static final double NEARLY_LEVEL = 1;

    /**
     * Where one of the home's levels is in the plan.
     *
     * @param elevation of its floor, in metres
     * @param wallHeight of a wall that gives none
     */
    record Storey(int number, double elevation, double wallHeight) {}

    private final Map<String, Storey> storeys = new HashMap<>();
    private final Map<String, String> unused = new HashMap<>();

    HomeLevels(XmlElement home, double unit, RawImport rawImport) throws FileException {
        double wallHeight = unit * home.number("wallHeight", 250);
        List<List<Map.Entry<Double, XmlElement>>> groups = grouped(wanted(home, unit, rawImport));
        Limits.LEVELS.check(groups.size(), rawImport.file());
        storeys.put("", new Storey(0, 0, wallHeight));
        if (groups.isEmpty()) {
            rawImport.change(plan -> plan.withLevel(withHeight(Level.numbered(0), wallHeight)));
        }
        List<Map.Entry<Double, XmlElement>> mains = mainLevels(groups, home);
        int ground = IntStream.range(0, groups.size())
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.abs(mains.get(i).getKey())))
                .orElse(0);
        for (int i = 0; i < groups.size(); i++) {
            int number = i - ground;
            XmlElement main = mains.get(i).getValue();
            for (Map.Entry<Double, XmlElement> level : groups.get(i)) {
                storeys.put(level.getValue().attribute("id"), new Storey(number, level.getKey(), wallHeight));
                if (!level.equals(mains.get(i))) {
                    rawImport
                            .report()
                            .repaired(
                                    "Levels joined to another at the same or nearly the same height",
                                    level.getValue().attribute("name"));
                }
            }
            String name = main.attribute("name");
            double height = i + 1 < groups.size()
                    ? mains.get(i + 1).getKey() - mains.get(i).getKey()
                    : unit * (main.number("height", 250) + main.number("floorThickness", 0));
            rawImport.change(plan -> plan.withLevel(
                    withHeight(name.isBlank() ? Level.numbered(number) : new Level(number, name), height)));
        }
    }

    private static Level withHeight(Level level, double metres) {
        return metres > NEARLY_LEVEL / 2 && metres <= 100 ? level.withHeight(Math.rint(1000 * metres) / 1000) : level;
    }

    /** The levels to read, each with its elevation in metres, from the lowest. */
    private List<Map.Entry<Double, XmlElement>> wanted(XmlElement home, double unit, RawImport rawImport)
            throws FileException {
        List<Map.Entry<Double, XmlElement>> wanted = new ArrayList<>();
        for (XmlElement level : home.children("level")) {
            String name = level.attribute("name");
            // A level's "visible" only says whether the 3D view showed it when the file was saved.
            boolean usable = unit * level.number("height", 250) >= HEADROOM
                    && !level.attribute("viewable").equals("false");
            if (rawImport.role("level: " + name, usable ? LayerRole.ROOM : LayerRole.SKIP) == LayerRole.SKIP) {
                unused.put(level.attribute("id"), name);
                rawImport.report().passedOver("levels that are hidden, too low to stand in, or not wanted", name);
            } else {
                wanted.add(Map.entry(unit * level.number("elevation", 0), level));
            }
        }
        wanted.sort(Map.Entry.comparingByKey());
        return wanted;
    }

    private static List<List<Map.Entry<Double, XmlElement>>> grouped(List<Map.Entry<Double, XmlElement>> levels) {
        List<List<Map.Entry<Double, XmlElement>>> groups = new ArrayList<>();
        for (Map.Entry<Double, XmlElement> level : levels) {
            if (groups.isEmpty()
                    || level.getKey() - groups.get(groups.size() - 1).get(0).getKey() > NEARLY_LEVEL) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(level);
        }
        return groups;
    }

    /** Of each group, the level with the most rooms, which gives the group its name and its height. */
    private static List<Map.Entry<Double, XmlElement>> mainLevels(
            List<List<Map.Entry<Double, XmlElement>>> groups, XmlElement home) {
        Map<String, Long> rooms = home.children("room").stream()
                .collect(Collectors.groupingBy(room -> room.attribute("level"), Collectors.counting()));
        return groups.stream()
                .map(group -> Collections.max(
                        group,
                        Comparator.comparingLong(
                                level -> rooms.getOrDefault(level.getValue().attribute("id"), 0L))))
                .toList();
    }

    /** Empty for a level that is left out. */
    Optional<Storey> of(String id) {
        return Optional.ofNullable(storeys.get(id));
    }

    String nameOfUnused(String id) {
        return unused.getOrDefault(id, id);
    }

    /** Whether a level over a storey has its floor no higher than some metres. */
    boolean hasFloorUpTo(Storey storey, double top) {
        return storeys.values().stream().anyMatch(other -> other.number > storey.number && other.elevation <= top);
    }

    /** The number of the highest level whose floor is no higher than some metres, or else of the one over a storey. */
    int reachedFrom(Storey storey, double top) {
        return storeys.values().stream()
                .filter(other -> other.number > storey.number && other.elevation <= top)
                .mapToInt(Storey::number)
                .max()
                .orElse(storey.number + 1);
    }
}
