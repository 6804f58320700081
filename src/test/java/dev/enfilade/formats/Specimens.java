package dev.enfilade.formats;

import dev.enfilade.formats.importing.ImportChoices;
import dev.enfilade.formats.io.FileException;
import dev.enfilade.game.narration.Narration;
import dev.enfilade.game.story.Place;
import dev.enfilade.game.story.Story;
import dev.enfilade.incremental.Work;
import dev.enfilade.plan.Plan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jgrapht.alg.util.UnionFind;

/** Small houses in each format that is read. */
public final class Specimens {
    public static final Path FOLDER = Path.of("src", "test", "resources", "buildings");

    private Specimens() {}

    public static Path file(String name) {
        return FOLDER.resolve(name);
    }

    public static PlanReader.Opened read(Path path, ImportChoices choices) throws FileException {
        return PlanReader.read(List.of(path), choices, Work.TO_THE_END);
    }

    public static Path zip(Path target, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(target))) {
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return target;
    }

    /** How many rooms are in each part of a game that can be walked all over, largest first. */
    public static List<Long> parts(Plan plan) {
        Story story = Narration.of(plan).story();
        UnionFind<String> joined = new UnionFind<>(story.places().keySet());
        story.places().values().forEach(place -> place.exits().forEach(exit -> joined.union(place.id(), exit.to())));
        return story.places().values().stream()
                .filter(place -> !place.isOutside())
                .collect(Collectors.groupingBy(
                        place -> joined.find(place.id()), Collectors.mapping(Place::roomId, Collectors.toSet())))
                .values()
                .stream()
                .map(rooms -> (long) rooms.size())
                .sorted(Comparator.reverseOrder())
                .toList();
    }
}
