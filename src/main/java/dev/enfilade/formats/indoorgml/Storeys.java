package dev.enfilade.formats.indoorgml;

import dev.enfilade.formats.importing.LayerRole;
import dev.enfilade.formats.importing.LevelNumbers;
import dev.enfilade.formats.importing.RawImport;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.plan.Level;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** Works out the levels of an IndoorGML file, which has none, from its cells. Heights are in metres. */
final class Storeys {
    /** Floors less than this many metres apart are one storey. */
    private static final double STOREY = 1.8;

    /** A cell in a wall that begins this many metres above the floor is a window. */
    static final double SILL = 0.4;

    private static final double HIGHEST_STOREY = 30;

    private final RawImport rawImport;
    private final LevelNumbers numbers;

    /** The number of each level, by the height of its floor. */
    private final NavigableMap<Double, Integer> floors = new TreeMap<>();

    /** Levels are as the descriptions say if every room's does, and else by the heights of the floors. */
    Storeys(RawImport rawImport, List<CellSpace> rooms) throws FileException {
        this.rawImport = rawImport;
        List<CellSpace> spaces = rooms.stream()
                .sorted(Comparator.comparingDouble(CellSpace::floor))
                .toList();
        boolean told = spaces.stream().noneMatch(cell -> cell.storey().isEmpty());
        this.numbers =
                new LevelNumbers(told ? spaces.stream().map(CellSpace::storey).toList() : List.of(), rawImport);
        for (CellSpace cell : spaces) {
            boolean stairs = cell.statedRole().filter(LayerRole::isShaft).isPresent();
            if (floors.isEmpty() || (cell.floor() - floors.lastKey() >= STOREY && !stairs)) {
                floors.put(cell.floor(), told ? numbers.of(cell.storey()).first() : floors.size());
            }
        }
        if (!told && floors.size() > 1) {
            int below = floors.headMap(-STOREY / 2).size() < floors.size()
                    ? floors.headMap(-STOREY / 2).size()
                    : 0;
            floors.replaceAll((height, number) -> number - below);
            rawImport
                    .report()
                    .guessed("Its " + floors.size() + " levels were told apart by the heights of their floors.");
        }
        if (!rawImport.isOwn()) {
            floors.forEach(this::giveHeight);
        }
    }

    /** A level reaches from its floor to the next level's. */
    private void giveHeight(double floor, int number) {
        Map.Entry<Double, Integer> above = floors.higherEntry(floor);
        if (above != null && above.getValue() == number + 1 && above.getKey() - floor <= HIGHEST_STOREY) {
            double height = Math.rint(1000 * (above.getKey() - floor)) / 1000;
            rawImport.change(plan -> plan.withLevel(
                    plan.level(number).orElse(Level.numbered(number)).withHeight(height)));
        }
    }

    /** The level whose floor is below a height, or not far above it. */
    int levelAt(double height) {
        return Optional.ofNullable(floors.floorEntry(height + STOREY / 2))
                .or(() -> Optional.ofNullable(floors.firstEntry()))
                .map(Map.Entry::getValue)
                .orElse(0);
    }

    /** The level that a description names, or else the one at a height. */
    int level(String storey, double height) {
        return numbers.of(storey).stream().findFirst().orElseGet(() -> levelAt(height));
    }

    /** The height and the level of the floor under a cell in a wall, if there is one. */
    Optional<Map.Entry<Double, Integer>> floorUnder(CellSpace cell) {
        return Optional.ofNullable(floors.floorEntry(cell.floor() + SILL));
    }
}
